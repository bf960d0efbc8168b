import { ringVolley } from './enemies/step-builders.ts';
import { ALL_WAVE_TICKS } from './hazards.ts';
import type { Rank } from './types/modifiers.ts';

const GUARD_WARD = { range: 16, count: 1 };

/** Ranks I to X, in order. A run at rank N has the conditions of the first N. */
export const RANKS: readonly Rank[] = [
  {
    numeral: 'I',
    name: 'Crossfire',
    text: 'Common enemies add 2 shots to each side of their aim.',
    scoreBonus: 0.15,
    flankingShots: { perSide: 2, stepTurns: 0.05 },
  },
  {
    numeral: 'II',
    name: 'Scorched Lanes',
    text: 'An enemy that lunges leaves its lane on fire for 2 seconds.',
    scoreBonus: 0.15,
    chargeHazard: {
      look: 'flames',
      name: 'a scorched lane',
      radius: 1.2,
      warnTicks: 18,
      activeTicks: 60,
    },
  },
  {
    numeral: 'III',
    name: 'Retinue',
    text: 'Elites and bosses call 2 Archers every 10 seconds.',
    scoreBonus: 0.15,
    eliteOrBossAttacks: {
      everyTicks: 300,
      attacks: [{ type: 'summon', enemy: 'archer', count: 2 }],
    },
  },
  {
    numeral: 'IV',
    name: 'The Stalker',
    text: 'A slow fire follows you through every wave.',
    scoreBonus: 0.2,
    hazardLines: {
      type: 'hazard_lines',
      lines: [{ x: 39, y: 4, facing: 0, length: 0 }],
      hazard: {
        look: 'flames',
        name: 'the stalking fire',
        radius: 2.6,
        warnTicks: 60,
        activeTicks: ALL_WAVE_TICKS,
        followsUnitsPerSecond: 5,
      },
    },
  },
  {
    numeral: 'V',
    name: 'Sworn Guards',
    text: 'Each Spindle, Mortar and Hive makes 1 enemy near it untouchable.',
    scoreBonus: 0.2,
    wards: { spindle: GUARD_WARD, mortar: GUARD_WARD, hive: GUARD_WARD },
  },
  {
    numeral: 'VI',
    name: 'Ambush',
    text: 'Every 12 seconds, until the last group is in, 2 Hounds appear around you.',
    scoreBonus: 0.2,
    ambush: { everyTicks: 360, enemy: 'hound', count: 2 },
  },
  {
    numeral: 'VII',
    name: 'Hot Sand',
    text: 'The spot where a dash ends catches fire 1 second later.',
    scoreBonus: 0.25,
    dashHazard: { look: 'flames', name: 'hot sand', radius: 2.4, warnTicks: 30, activeTicks: 30 },
  },
  {
    numeral: 'VIII',
    name: 'Last Words',
    text: 'One corpse at a time bursts into 4 shots, after 3 seconds.',
    scoreBonus: 0.25,
    onEnemyDeath: [
      {
        type: 'hazard',
        at: 'self',
        count: 1,
        scatter: 0,
        hazard: {
          look: 'burst',
          name: 'a bursting corpse',
          radius: 1.2,
          warnTicks: 90,
          activeTicks: 4,
          volley: ringVolley(4, 10),
          oneAtATime: true,
        },
      },
    ],
  },
  {
    numeral: 'IX',
    name: 'The Rake',
    text: 'A wall crosses the arena every 24 seconds. Find its opening, or dash.',
    scoreBonus: 0.3,
    movingWalls: {
      everyTicks: 720,
      walls: (['left', 'right'] as const).map((from) => ({
        type: 'moving_wall',
        from,
        unitsPerSecond: 14,
        opening: 14,
        hazard: { look: 'ray', name: 'the Rake', radius: 0.9, warnTicks: 45 },
      })),
    },
  },
  {
    numeral: 'X',
    name: 'Old Rival',
    text: 'The Duelist joins every boss for its last phase.',
    scoreBonus: 0.35,
    onBossLastPhase: [{ type: 'summon', enemy: 'duelist', count: 1 }],
  },
];

export const MAX_RANK = RANKS.length;

/** Falls back to digits for a rank that this release does not have. */
export const getRankNumeral = (rank: number): string => RANKS[rank - 1]?.numeral ?? String(rank);
