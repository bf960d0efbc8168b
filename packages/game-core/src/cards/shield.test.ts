import {
  GATHERED_SHOTS,
  GLADIATORS,
  RETURNED_SHOT,
  SLOW_MOTION_FACTOR,
} from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { createEmptyArena, DASH_ACTION, healthLost } from '../testing/arena.ts';
import { testSchool } from '../testing/card-checks.ts';
import {
  addPosts,
  addScatteredPosts,
  BASE,
  damageScaleOn,
  expectBlows,
  expectBurn,
  expectSeekers,
  expectStun,
  expectTimer,
  parry,
  SHOT_DAMAGE,
  ticksIn,
  ticksUntilEffect,
} from '../testing/card-fights.ts';
import { fireSingleShot } from '../testing/measure-stats.ts';

const countGathered = (arena) =>
  arena.view().shots.filter(({ look }) => look === GATHERED_SHOTS.look).length;

testSchool('shield', {
  bonus({ arena, adds }, bounces, damage) {
    adds('bounces', bounces);
    arena.post(70, 20);
    parry(arena);
    expectSeekers(arena, 1, damage);
  },
  mastery({ arena }, perPeriod, seconds, count, damage) {
    arena.wait(ticksIn(seconds));
    expect(countGathered(arena)).toBe(perPeriod);
    parry(arena);
    expect(countGathered(arena)).toBe(perPeriod + 1);
    arena.wait(ticksIn(10));
    expect(countGathered(arena)).toBe(count);

    const posts = addScatteredPosts(arena, count + 1);
    ticksUntilEffect(arena);
    expectBlows(posts, count, damage);
    expect(countGathered(arena)).toBe(0);
  },

  riposte({ arena, raises }, damage) {
    raises('parryRadius');
    const archer = arena.post(60, 20);
    parry(arena);
    arena.wait(30);
    expectBlows([archer], 1, damage);
  },
  momentum({ arena }) {
    parry(arena);
    expect(arena.view().players[0].dashes).toBe(BASE.dashes);
  },
  'cold-blood'({ arena }, seconds) {
    arena.enemyShot(60, 5, 0.5, 30);
    const [shot] = arena.shots('enemy');
    const { vx } = shot;
    parry(arena);
    expect(shot.vx).toBeCloseTo(vx / SLOW_MOTION_FACTOR);
    expect(arena.until(() => shot.vx === vx)).toBe(ticksIn(seconds));
  },
  aegis({ arena }, seconds, cooldownSeconds) {
    arena.useSpecial();
    arena.post(20, 20);
    expect(arena.until(() => arena.eventsOf('hurt').length > 0)).toBe(ticksIn(seconds));

    const protectsAfter = (ticks) => {
      const other = createEmptyArena({ build: ['aegis'] });
      other.useSpecial();
      other.wait(ticks - 1);
      other.useSpecial();
      return other.view().players[0].stance === 'safe';
    };
    const cooldown = ticksIn(cooldownSeconds);
    expect([cooldown - 1, cooldown].map(protectsAfter)).toEqual([false, true]);
  },
  'lion-heart': ({ adds }, hearts) => adds('maxHealth', hearts),
  ricochet({ arena, raises }, more) {
    raises('bounces');
    const posts = [arena.post(30, 20), ...addPosts(arena, 3, 30, 27)];
    fireSingleShot(arena);
    arena.wait(30);
    expectBlows(posts, 1 + more, SHOT_DAMAGE);
  },
  buckler({ arena }, every, hits) {
    parry(arena, every - 1);
    expect(arena.view().players[0].barrier).toBeUndefined();
    parry(arena);
    arena.until(() => {
      arena.enemyShot(arena.player.x + 1, 20, 0.5);
      return arena.eventsOf('hurt').length > 0;
    });
    expect(arena.eventsOf('block')).toHaveLength(hits);
  },
  'shield-bash'({ arena }, damage, seconds) {
    const post = arena.post(22, 23);
    arena.tick(DASH_ACTION);
    expectStun(arena, post, seconds);
    expectBlows([post], 1, damage);
  },
  discus({ arena }, seconds, count, damage) {
    const posts = Array.from({ length: count + 1 }, (_, i) => arena.post(28 + i * 5, 20));
    expectTimer(arena, seconds);
    arena.until(() => arena.shots('player').length === 0);
    expectBlows(posts, count, damage);
  },
  clangour({ arena }, damage) {
    const dummy = arena.dummy(27, 26);
    parry(arena);
    arena.wait(15);
    expect(healthLost(dummy)).toBe(damage);
    expect(dummy.y).toBeGreaterThan(26.5);
  },
  watchman({ arena }, seconds, damage) {
    const post = arena.post(25, 20);
    expectTimer(arena, seconds);
    arena.enemyShot(20, 24, 0, 0.1);
    arena.enemyShot(60, 24, 0, 0.1);
    arena.tick();
    expect([arena.eventsOf('parry').length, arena.shots('enemy').length]).toEqual([1, 1]);
    expectBlows([post], 1, damage);
  },
  retribution({ arena }, seconds, percent) {
    const post = arena.post(70, 30);
    expect(damageScaleOn(arena, post)).toBe(1);
    parry(arena);
    arena.wait(ticksIn(seconds) - 1);
    expect(damageScaleOn(arena, post)).toBeCloseTo(1 + percent / 100);
    expect(damageScaleOn(arena, post)).toBe(1);
  },
  rampart({ arena }, seconds) {
    const archer = arena.post(20, 36);
    arena.tick(DASH_ACTION);
    arena.enemyShot(20, 30, 0.75);
    expect(arena.until(() => arena.zones('ward').length === 0)).toBe(ticksIn(seconds));
    expectBlows([archer], 1, RETURNED_SHOT.damage);
  },
  'branding-iron'({ arena }, damagePerSecond, seconds) {
    const post = arena.post(40, 35);
    parry(arena);
    arena.until(() => post.burns.length > 0, 30);
    expectBurn(arena, post, damagePerSecond, seconds);
  },
});

test.each(Object.keys(GLADIATORS))('Ricochet turns a %s’s shot toward the next enemy', (id) => {
  const arena = createEmptyArena({ build: ['ricochet'], gladiators: [id] });
  const next = arena.post(26, 28);
  arena.post(28, 20);
  const shot = fireSingleShot(arena);
  arena.wait(20);
  expect(shot.hitEnemyIds).toContain(next.id);
});
