// Measures each player stat by watching the simulation in an empty arena, instead of reading the
// number.
import { BLADES, ENEMY, FAVOUR, GUN, SPECIAL } from '@void-gladiator/content';
import { magnitude, TICKS_PER_SECOND, turnsBetween } from '@void-gladiator/shared';
import { shotHeadingTurns } from '../systems/combat/shots.ts';
import { takeUpgrade } from '../systems/player/upgrades.ts';
import { DASH_ACTION, FIRE_PRESS_ACTION, moveStartAction } from './arena.ts';

/** Fires a manual volley, and removes all of its shots but the one that goes straight. */
export function fireSingleShot(arena) {
  arena.shoot();
  arena.state.world.shots.length = 1;
  return arena.state.world.shots[0];
}

const speedOf = ({ vx, vy }) => magnitude({ x: vx, y: vy }) * TICKS_PER_SECOND;

/** For each stat, a function that measures it in the given arena. */
export const STAT_MEASURERS = {
  maxHealth(arena) {
    arena.until(() => {
      arena.enemyShot(21, 20, 0.5);
      return arena.player.health === 0;
    });
    return arena.eventsOf('hurt').length;
  },
  unitsPerSecond(arena) {
    arena.tick(moveStartAction('right'));
    return speedOf(arena.player);
  },
  dashes(arena) {
    for (let i = 0; i < 16; i++) arena.tick(DASH_ACTION);
    return arena.eventsOf('dash').length;
  },
  dashDistance(arena) {
    arena.tick(DASH_ACTION);
    arena.wait(10);
    return arena.player.x - 20;
  },
  dashCooldownTicks(arena) {
    const full = arena.view().players[0].dashes;
    arena.tick(DASH_ACTION);
    return arena.until(() => arena.view().players[0].dashes === full);
  },
  parryRadius(arena) {
    for (let i = 1; i <= 200; i++) arena.enemyShot(26, 21.5 + i / 20, 0, 0);
    arena.tick(DASH_ACTION);
    arena.wait(10);
    return 1.5 + arena.eventsOf('parry').length / 20 - ENEMY.shotRadius;
  },
  damage(arena) {
    arena.post(28, 20);
    fireSingleShot(arena);
    arena.until(() => arena.player.damageDealt.gun);
    return arena.player.damageDealt.gun / GUN.manualAimBonus;
  },
  shotsPerSecond(arena) {
    arena.tick(FIRE_PRESS_ACTION);
    arena.wait(20 * TICKS_PER_SECOND - 1);
    return arena.eventsOf('fire').length / 20;
  },
  range(arena) {
    arena.player.x = 2;
    const shot = fireSingleShot(arena);
    arena.until(() => arena.shots('player').length === 0);
    return (shot.x - shot.vx / 2 - 2) / GUN.manualAimBonus;
  },
  shotUnitsPerSecond: (arena) => speedOf(fireSingleShot(arena)),
  shotsPerVolley(arena) {
    arena.shoot();
    return arena.shots('player').length;
  },
  fanTurns(arena) {
    arena.shoot();
    return Math.abs(turnsBetween(...arena.shots('player').map(shotHeadingTurns)));
  },
  pierce(arena) {
    for (let i = 0; i < 12; i++) arena.post(27 + i / 4, 20);
    const shot = fireSingleShot(arena);
    arena.wait(30);
    return shot.hitEnemyIds.length - 1;
  },
  bounces(arena) {
    arena.player.x = 70;
    const shot = fireSingleShot(arena);
    arena.wait(10);
    return shot.vx < 0 ? 1 + shot.bounces : 0;
  },
  homingTurnsPerSecond(arena) {
    const shot = fireSingleShot(arena);
    arena.dummy(shot.x, 30);
    arena.tick();
    return shotHeadingTurns(shot) * TICKS_PER_SECOND;
  },
  blades(arena) {
    return arena.view().shots.filter(({ look }) => [BLADES.look, BLADES.wheelLook].includes(look))
      .length;
  },
  bladeDamage(arena) {
    if (STAT_MEASURERS.blades(arena) === 0) takeUpgrade(arena.player, 'whirlwind');
    const post = arena.post(20, 21 + BLADES.orbit);
    arena.until(() => post.blows.length > 0);
    return post.blows[0];
  },
  specialRate(arena) {
    arena.wait(10);
    return (arena.player.special - SPECIAL.start) / 10 / SPECIAL.perTick;
  },
  favourRate(arena) {
    arena.kill(arena.enemy('mite', 70, 35));
    return arena.state.favour.points / FAVOUR.perKill;
  },
};

/** The ways in which a text spells a number out, as patterns. */
const NUMBER_WORDS = [
  ...['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'].map(
    (word, index) => [word, index + 1],
  ),
  ...['third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'].map(
    (word, index) => [word, index + 3],
  ),
  ['half(?! as)', 0.5],
  ['(?<!at )once(?! in)|a second later|a heart|a level|(?:every|each) second(?=[,.])', 1],
  ['twice|(?<!a )doubles?|every second(?= )', 2],
  ['triple', 3],
];
const NUMBER = new RegExp(
  ['\\d+(?:\\.\\d+)?', ...NUMBER_WORDS.map(([pattern]) => `\\b(${pattern})\\b`)].join('|'),
  'g',
);

/**
 * Returns the numbers in a card's text, in order, whether they are written as digits or as words.
 */
export const parseNumbersInText = (text) =>
  [...text.toLowerCase().matchAll(NUMBER)].map(
    ([match, ...words]) => NUMBER_WORDS[words.findIndex(Boolean)]?.[1] ?? Number(match),
  );
