import { expect } from 'vitest';
import { createEmptyArena, DASH_ACTION } from '../testing/arena.ts';
import { testSchool } from '../testing/card-checks.ts';
import {
  BASE,
  countCoins,
  dash,
  DASH_END_X,
  dashAgain,
  expectBlows,
  expectFrenzy,
  expectSeekers,
  expectShots,
  expectStun,
  expectTimer,
  SHOT_DAMAGE,
  ticksIn,
  ticksUntilEffect,
  volleysUntil,
} from '../testing/card-fights.ts';
import { fireSingleShot } from '../testing/measure-stats.ts';

function expectDashCuts(arena, damage) {
  const [passed, aside] = [[arena.post(23, 22), arena.post(26, 18)], arena.post(25, 32)];
  dash(arena);
  expectBlows(passed, 2, damage);
  expect(aside.blows).toEqual([]);
}

testSchool('wind', {
  bonus({ arena, times }, percent, damage) {
    times('dashCooldownTicks', 1 - percent / 100);
    expectDashCuts(arena, damage);
  },
  mastery({ arena }, max, percent, seconds) {
    for (let i = 0; i < max + 2; i++) dashAgain(arena);
    expect(arena.view().allies).toMatchObject(Array(max).fill({ x: 20, y: 20 }));

    const alone = createEmptyArena({ build: arena.player.build });
    const post = alone.post(20, 30);
    alone.tick(DASH_ACTION);
    expect(1 + alone.until(() => !alone.view().allies)).toBe(ticksIn(seconds));
    expect(new Set(post.blows)).toEqual(new Set([(BASE.damage * percent) / 100]));
    expect(Math.abs(post.blows.length - BASE.shotsPerSecond * seconds)).toBeLessThanOrEqual(1);
  },

  'second-wind'({ adds, lowers }, more) {
    adds('dashes', more);
    lowers('dashCooldownTicks');
  },
  'parting-shot'({ arena }, count, damage) {
    arena.tick(DASH_ACTION);
    expectShots(arena, count, damage);
  },
  snare({ arena }, damage, seconds) {
    dash(arena);
    const post = arena.post(20, 20);
    arena.tick();
    expectStun(arena, post, seconds);
    expectBlows([post], 1, damage);
  },
  featherweight({ adds, raises }, dashes, hearts) {
    adds('dashes', dashes);
    raises('unitsPerSecond');
    adds('maxHealth', -hearts);
  },
  scent({ arena, raises }) {
    raises('range');
    fireSingleShot(arena);
    const aside = arena.post(36, 27);
    arena.wait(30);
    expectBlows([aside], 1, SHOT_DAMAGE);
  },
  rearguard({ arena }, every, damage) {
    expect(volleysUntil(arena, () => arena.shots('player').some(({ vx }) => vx < 0))).toBe(every);
    expectSeekers(arena, 1, damage);
  },
  'razor-wind'({ arena, raises }, damage) {
    raises('dashDistance');
    expectDashCuts(arena, damage);
  },
  tailwind({ arena }, factor, seconds) {
    arena.tick(DASH_ACTION);
    expectFrenzy(arena, factor, seconds);
  },
  gust({ arena }, damage) {
    const line = [arena.post(DASH_END_X, 28), arena.post(DASH_END_X + 3, 35)];
    dash(arena);
    arena.wait(30);
    expectBlows(line, 2, damage);
  },
  vault({ arena }, stunSeconds, cooldownSeconds) {
    const post = arena.post(22, 23);
    arena.tick(DASH_ACTION);
    expect(arena.view().players[0].dashes).toBe(BASE.dashes);
    expectStun(arena, post, stunSeconds);

    const regainsAfter = (ticks) => {
      const other = createEmptyArena({ build: ['vault'] });
      other.post(22, 23);
      other.tick(DASH_ACTION);
      other.wait(ticks - 1);
      other.player.x = 20;
      other.tick(DASH_ACTION);
      return other.view().players[0].dashes === BASE.dashes;
    };
    const cooldown = ticksIn(cooldownSeconds);
    expect([cooldown - 1, cooldown].map(regainsAfter)).toEqual([false, true]);
  },
  cutpurse({ arena }, damage, every) {
    const post = arena.post(23, 22);
    const plain = createEmptyArena();
    plain.post(23, 22);
    for (let dashes = 1; dashes <= every; dashes++) {
      for (const each of [arena, plain]) dashAgain(each);
      expect(countCoins(arena) - countCoins(plain)).toBe(dashes === every ? 1 : 0);
    }
    expectBlows([post], every, damage);
  },
  'dust-devil'({ arena }, seconds, damagePerSecond) {
    const post = arena.post(20, 28);
    arena.tick(DASH_ACTION);
    arena.wait(ticksIn(1));
    const before = post.health;
    arena.wait(ticksIn(1));
    expect(before - post.health).toBeCloseTo(damagePerSecond);
    expect(1 + ticksIn(2) + arena.until(() => !arena.view().allies)).toBe(ticksIn(seconds));
  },
  skirmisher({ arena }, seconds, damage) {
    arena.post(75, 20);
    expect(() => ticksUntilEffect(arena, 90)).toThrow();
    arena.player.intent.held = ['right'];
    expectTimer(arena, seconds);
    arena.player.intent.held = [];
    expectSeekers(arena, 1, damage);
  },
});
