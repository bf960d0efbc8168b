// Each gladiator's dash and special. The Lance is with the gun's tests.
import { GLADIATORS, RETURNED_SHOT, STILLNESS_SLOWDOWN } from '@void-gladiator/content';
import { distance, TICKS_PER_SECOND } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { DASH, emptyArena, lost } from '../testing/arena.ts';
import { GAUGES, numbersIn } from '../testing/gauges.ts';

const as = (gladiator) => emptyArena({ gladiators: [gladiator] });
const specialOf = (gladiator) => GLADIATORS[gladiator].special.effects[0];
const ticksPromisedBy = (gladiator) =>
  numbersIn(GLADIATORS[gladiator].special.text)[0] * TICKS_PER_SECOND;

test.each(Object.entries(GLADIATORS))(
  'the %s has a body, dashes and a gun of their own',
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
      expect(GAUGES[stat](as(id)), stat).toBeCloseTo(stats[stat]);
  },
);

test.each(Object.keys(GLADIATORS))('the %s’s dash parries', (id) => {
  const arena = as(id);
  arena.enemyShot(30, 20, 0.5);
  arena.tick(DASH);
  arena.wait(9);
  expect([arena.seen('parry').length, arena.seen('hurt').length]).toEqual([1, 0]);
});

test('the Murmillo’s dash rams what is in its way, and nothing else', () => {
  const arena = as('murmillo');
  const dummies = [arena.dummy(26, 20), arena.dummy(26, 30), arena.dummy(12, 20)];
  arena.tick(DASH);
  arena.wait(9);
  expect(dummies.map(lost)).toEqual([GLADIATORS.murmillo.triggers[0].effect.damage, 0, 0]);
  expect(dummies[0].x).toBeGreaterThan(27);
});

test('the Shockwave throws enemies back, and returns their shots', () => {
  const arena = as('murmillo');
  const [near, far] = [arena.dummy(20, 25), arena.dummy(65, 20)];
  arena.enemyShot(30, 20, 0.5);
  arena.unleash();
  arena.wait(30);
  expect([near, far].map(lost)).toEqual([specialOf('murmillo').damage, RETURNED_SHOT.damage]);
  expect(near.y).toBeGreaterThan(30);
});

test('the Net lands on the crowd, drags it together and holds it, but not an elite', () => {
  const arena = as('retiarius');
  const crowd = [arena.dummy(44, 15), arena.dummy(44, 25), arena.dummy(48, 20)];
  const duelist = arena.enemy('duelist', 42, 20);
  arena.player.safeTicks = 999;
  arena.unleash();
  expect([lost(duelist) > 0, duelist.stunTicks]).toEqual([true, 0]);
  arena.wait(15);
  expect(distance(crowd[0], crowd[1])).toBeLessThan(6);
  const heldTicks = 15 + arena.until(() => arena.view().enemies[0].pose !== 'stunned');
  expect(heldTicks).toBe(ticksPromisedBy('retiarius'));
});

test('Stillness slows enemies and their shots for as long as it says, and not the Thraex', () => {
  const arena = as('thraex');
  const mite = arena.enemy('mite', 70, 35);
  arena.enemyShot(70, 5, 0.5, 9);
  const speeds = () =>
    [mite, ...arena.shots('enemy')].map(({ vx, vy }) => distance({ x: vx, y: vy }, { x: 0, y: 0 }));
  arena.tick();
  const usual = speeds();
  arena.unleash();
  expect(speeds()).toEqual(usual.map((speed) => expect.closeTo(speed / STILLNESS_SLOWDOWN)));
  expect(GAUGES.unitsPerSecond(arena)).toBeCloseTo(GLADIATORS.thraex.stats.unitsPerSecond);
  arena.tick({ type: 'move_stop', direction: 'right' });
  expect(2 + arena.until(() => !arena.view().stilled)).toBe(ticksPromisedBy('thraex'));
  expect(speeds()).toEqual(usual.map((speed) => expect.closeTo(speed)));
});
