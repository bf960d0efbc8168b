import { GLADIATORS, LIMITS, UPGRADES } from '@void-gladiator/content';
import { hashJson } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { step } from '../../step.ts';
import { createEmptyArena, DASH_ACTION, healthLost, SPECIAL_ACTION } from '../../testing/arena.ts';
import { hitOnce } from '../../testing/card-fights.ts';
import { createCoopArena } from '../../testing/coop-arena.ts';
import { parseNumbersInText } from '../../testing/measure-stats.ts';
import { summarizeRun } from '../../view/summary.ts';

const EVERY_CARD = Object.keys(UPGRADES);

/** Kills `count` mites in one tick. */
function killAtOnce(arena, count) {
  for (let i = 0; i < count; i++) {
    const { id } = arena.enemy('mite', 70, 35);
    arena.state.world.queuedDamage.push({ enemy: id, player: 0, source: 'gun', damage: 999 });
  }
  arena.tick();
}

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

test('triggers feed each other: a kill by lightning explodes, and so does a kill by that', () => {
  const arena = createEmptyArena({ build: ['lightning', 'pyre'] });
  // Lightning reaches only the first few of the row.
  const row = Array.from({ length: 9 }, (_, i) => arena.post(30 + i * 4, 26, 1));
  hitOnce(arena, arena.post(28, 20));
  arena.wait(15);
  expect(row.filter(({ health }) => health > 0)).toEqual([]);
  const { lightning, pyre } = arena.player.damageDealt;
  expect([lightning > 0, pyre > 1, lightning + pyre >= row.length]).toEqual([true, true, true]);
});

test('only the gun’s own shots set off what a hit does', () => {
  const arena = createEmptyArena({ build: ['splinter'] });
  const [post, aside] = [arena.post(28, 20), arena.post(28, 26)];
  hitOnce(arena, post);
  arena.wait(60);
  expect([post.blows.length, aside.blows.length]).toEqual([1, 1]);
});

test('a player’s triggers fire only so many times in a tick, and again in the next', () => {
  const arena = createEmptyArena({ build: ['pyre'] });
  killAtOnce(arena, LIMITS.triggersPerTick + 10);
  expect(arena.view().zones).toHaveLength(LIMITS.triggersPerTick);
  arena.state.world.zones = [];
  killAtOnce(arena, 1);
  expect(arena.view().zones).toHaveLength(1);
});

test('kills beyond the budget still count toward a trigger that waits for many', () => {
  const [every] = parseNumbersInText(UPGRADES.bloodlust.text);
  const arena = createEmptyArena({ build: ['pyre', 'bloodlust'] });
  arena.player.health = 1;
  for (let left = every - 1; left > 0; left -= 50) {
    killAtOnce(arena, Math.min(50, left));
    arena.state.world.zones = [];
  }
  expect(arena.player.health).toBe(1);
  killAtOnce(arena, 1);
  expect(arena.player.health).toBeGreaterThan(1);
});

test('in a tick with too many events, flashes are dropped and every kill is kept', () => {
  const arena = createEmptyArena();
  const { id } = arena.post(60, 10);
  for (let i = 0; i < LIMITS.eventsPerTick; i++)
    arena.state.world.queuedDamage.push({ enemy: id, player: 0, source: 'gun', damage: 1 });
  killAtOnce(arena, 20);
  expect(arena.view().events).toHaveLength(LIMITS.eventsPerTick);
  expect(arena.eventsOf('kill')).toHaveLength(20);
});

test('each player’s damage by source adds up to the health that enemies lost', () => {
  const arena = createCoopArena(2, { build: EVERY_CARD, gladiators: ['secutor', 'bestiarius'] });
  for (const player of arena.players) player.intent.autoFire = true;
  const enemies = [];
  for (let tick = 0; tick < 200; tick++) {
    if (tick % 2 === 0) enemies.push(arena.dummy(5 + ((tick * 7) % 70), 3 + (tick % 35), 400));
    arena.tick(DASH_ACTION, SPECIAL_ACTION);
  }
  const dealt = arena.players.map(({ damageDealt }) => sumOf(Object.values(damageDealt)));
  expect(sumOf(dealt)).toBeCloseTo(sumOf(enemies.map(healthLost)));

  const [mine, partners] = summarizeRun(arena.state).damage;
  expect(Object.keys(mine).length).toBeGreaterThan(20);
  expect(Object.keys(partners).sort()).toEqual(['gladiator', 'gun']);
});

test.each(Object.keys(GLADIATORS))(
  'a %s with every card fights on identically from a copy made through JSON',
  (gladiator) => {
    const options = { gladiators: [gladiator], firstWave: 28, build: EVERY_CARD, autoFire: true };
    const arena = createEmptyArena(options);
    let copy;
    for (let tick = 0; tick < 90; tick++) {
      if (tick % 30 === 0) {
        for (let i = 0; i < 20; i++) arena.enemy(i % 2 ? 'spindle' : 'hound', 30 + i * 2, 5 + i);
        copy = JSON.parse(JSON.stringify(arena.state));
      }
      const commands = [DASH_ACTION, SPECIAL_ACTION].map((action) => ({ ...action, player: 0 }));
      for (const state of [arena.state, copy]) step(state, commands);
      if (tick % 30 === 29) expect(hashJson(copy)).toBe(hashJson(arena.state));
    }
  },
);
