// Each gladiator's dash and special attack. The Secutor's special, the Lance, is tested in
// gun.test.ts, and the Bestiarius in allies.test.ts.
import { GLADIATORS, LIMITS, RETURNED_SHOT, SLOW_MOTION_FACTOR } from '@void-gladiator/content';
import { distance, TICKS_PER_SECOND } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { DASH_ACTION, createEmptyArena, healthLost } from '../../testing/arena.ts';
import { STAT_MEASURERS, parseNumbersInText } from '../../testing/measure-stats.ts';

const arenaAs = (gladiator) => createEmptyArena({ gladiators: [gladiator] });
const specialOf = (gladiator) => GLADIATORS[gladiator].special.effects[0];
const ticksInTextOf = (gladiator) =>
  parseNumbersInText(GLADIATORS[gladiator].special.text)[0] * TICKS_PER_SECOND;

test.each(Object.entries(GLADIATORS))(
  'the %s has the health, speed, dashes and gun that content lists',
  (id, { stats }) => {
    for (const stat of [
      'maxHealth',
      'unitsPerSecond',
      'dashes',
      'dashDistance',
      'shotsPerVolley',
      'damage',
      'pierce',
    ])
      expect(STAT_MEASURERS[stat](arenaAs(id)), stat).toBeCloseTo(stats[stat]);
  },
);

test.each(Object.keys(GLADIATORS))('the %s’s dash parries', (id) => {
  const arena = arenaAs(id);
  arena.enemyShot(30, 20, 0.5);
  arena.tick(DASH_ACTION);
  arena.wait(9);
  expect([arena.eventsOf('parry').length, arena.eventsOf('hurt').length]).toEqual([1, 0]);
});

test('the Murmillo’s dash rams what is in its way, and nothing else', () => {
  const arena = arenaAs('murmillo');
  const dummies = [arena.dummy(26, 20), arena.dummy(26, 30), arena.dummy(12, 20)];
  arena.tick(DASH_ACTION);
  arena.wait(9);
  expect(dummies.map(healthLost)).toEqual([
    GLADIATORS.murmillo.trait.triggers[0].effect.damage,
    0,
    0,
  ]);
  expect(dummies[0].x).toBeGreaterThan(27);
});

test('the Shockwave throws enemies back, and returns their shots', () => {
  const arena = arenaAs('murmillo');
  const [near, far] = [arena.dummy(20, 25), arena.dummy(65, 20)];
  arena.enemyShot(30, 20, 0.5);
  arena.useSpecial();
  arena.wait(30);
  expect([near, far].map(healthLost)).toEqual([specialOf('murmillo').damage, RETURNED_SHOT.damage]);
  expect(near.y).toBeGreaterThan(30);
});

test('the Net lands on the crowd, drags it together and holds it, but not an elite', () => {
  const arena = arenaAs('retiarius');
  const crowd = [arena.dummy(44, 15), arena.dummy(44, 25), arena.dummy(48, 20)];
  const duelist = arena.enemy('duelist', 42, 20);
  arena.player.invulnerableTicks = 999;
  arena.useSpecial();
  expect([healthLost(duelist) > 0, duelist.stunTicks]).toEqual([true, 0]);
  arena.wait(15);
  expect(distance(crowd[0], crowd[1])).toBeLessThan(6);
  const heldTicks = 15 + arena.until(() => arena.view().enemies[0].pose !== 'stunned');
  expect(heldTicks).toBe(ticksInTextOf('retiarius'));
});

test('Stillness slows enemies and their shots for as long as it says, and not the Thraex', () => {
  const arena = arenaAs('thraex');
  const mite = arena.enemy('mite', 70, 35);
  arena.enemyShot(70, 5, 0.5, 9);
  const speeds = () =>
    [mite, ...arena.shots('enemy')].map(({ vx, vy }) => distance({ x: vx, y: vy }, { x: 0, y: 0 }));
  arena.tick();
  const usual = speeds();
  arena.useSpecial();
  expect(speeds()).toEqual(usual.map((speed) => expect.closeTo(speed / SLOW_MOTION_FACTOR)));
  expect(STAT_MEASURERS.unitsPerSecond(arena)).toBeCloseTo(GLADIATORS.thraex.stats.unitsPerSecond);
  arena.tick({ type: 'move_stop', direction: 'right' });
  expect(2 + arena.until(() => !arena.view().stilled)).toBe(ticksInTextOf('thraex'));
  expect(speeds()).toEqual(usual.map((speed) => expect.closeTo(speed)));
});

test('the Dimachaerus’s stroke cuts a crowd and its shots, but only at arm’s length', () => {
  const arena = arenaAs('dimachaerus');
  const [crowd, far] = [[18, 20, 22].map((y) => arena.post(27, y)), arena.post(42, 20)];
  arena.enemyShot(25, 21, 0.5, 1);
  arena.shoot();
  arena.wait(15);
  expect([...crowd, far].map(({ blows }) => blows.length)).toEqual([1, 1, 1, 0]);
  expect(arena.shots('enemy')).toEqual([]);
});

test('the Dimachaerus’s dash cuts each enemy that it passes', () => {
  const arena = arenaAs('dimachaerus');
  const posts = [arena.post(23, 22), arena.post(26, 18), arena.post(26, 30)];
  const { damage } = GLADIATORS.dimachaerus.trait.triggers[0].effect;
  arena.tick(DASH_ACTION);
  arena.wait(9);
  expect(posts.map(healthLost)).toEqual([damage, damage, 0]);
});

test('Steel Storm cuts on the way out and back, even when the arena is full of shots', () => {
  const arena = arenaAs('dimachaerus');
  const posts = [arena.post(38, 20), arena.post(4, 20)];
  for (let i = 0; i < LIMITS.shotsForGuns; i++) arena.enemyShot(75, 2, 0, 0);
  arena.useSpecial();
  expect(arena.shots('player')).toHaveLength(specialOf('dimachaerus').count);
  arena.wait(60);
  const { damage } = specialOf('dimachaerus');
  for (const { blows } of posts) expect(blows).toEqual([damage, damage]);
});
