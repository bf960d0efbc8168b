import { ALL_WAVE_TICKS, FALLING_STONE, WALL_LINES } from './hazards.ts';
import { createGetterById } from './lookup.ts';
import type { Edict } from './types/modifiers.ts';

/** Every edict, by id. An edict makes the rest of the run harder in return for more score. */
export const EDICTS: Readonly<Record<string, Edict>> = {
  'walls-burn': {
    words: 'WALLS BURN',
    text: 'Fire lines every wall, and burns all through each wave.',
    scoreBonus: 0.25,
    hazardLines: {
      type: 'hazard_lines',
      lines: WALL_LINES,
      hazard: {
        look: 'flames',
        name: 'a burning wall',
        radius: 3,
        warnTicks: 60,
        activeTicks: ALL_WAVE_TICKS,
      },
    },
  },
  'shots-bounce': {
    words: 'SHOTS BOUNCE',
    text: 'Enemy shots bounce off a wall once. Yours bounce once more too.',
    scoreBonus: 0.3,
    enemyShotBounces: 1,
    changes: [{ stat: 'bounces', add: 1 }],
  },
  'the-dead-explode': {
    words: 'THE DEAD EXPLODE',
    text: 'A slain common enemy blows up a second later.',
    scoreBonus: 0.25,
    onEnemyDeath: [
      {
        type: 'hazard',
        at: 'self',
        count: 1,
        scatter: 0,
        hazard: {
          look: 'burst',
          name: 'an exploding corpse',
          radius: 4,
          warnTicks: 30,
          activeTicks: 4,
        },
      },
    ],
  },
  'the-dead-rise': {
    words: 'THE DEAD RISE',
    text: 'A slain common enemy comes back, once, as a Mite that scores nothing.',
    scoreBonus: 0.3,
    onEnemyDeath: [{ type: 'summon', enemy: 'mite', count: 1 }],
  },
  'night-falls': {
    words: 'NIGHT FALLS',
    text: 'You see, and your gun finds targets, only within 22% of the arena’s width.',
    scoreBonus: 0.25,
    sight: 17,
  },
  'stones-fall': {
    words: 'STONES FALL',
    text: 'A stone falls near you every 3 seconds.',
    scoreBonus: 0.2,
    fallingHazards: { hazard: FALLING_STONE, everyTicks: 90, scatter: 6 },
  },
  'beasts-hurry': {
    words: 'BEASTS HURRY',
    text: 'Enemies walk 25% faster, and their shots fly 25% faster.',
    scoreBonus: 0.35,
    rules: { enemySpeed: 1.25, enemyShotSpeed: 1.25 },
  },
  'gates-open': {
    words: 'GATES OPEN',
    text: 'Waves hold 35% more enemies.',
    scoreBonus: 0.15,
    rules: { enemyCount: 1.35 },
  },
  'gifts-end': {
    words: 'GIFTS END',
    text: 'The crowd throws no more hearts, charges or frenzies.',
    scoreBonus: 0.25,
    noPickups: true,
  },
  'legs-tire': {
    words: 'LEGS TIRE',
    text: 'A dash takes 60% longer to come back.',
    scoreBonus: 0.3,
    changes: [{ stat: 'dashCooldownTicks', times: 1.6 }],
  },
};

export const getEdict = createGetterById('edict', EDICTS);
