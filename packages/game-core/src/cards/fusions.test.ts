import { distance } from '@void-gladiator/shared';
import { expect } from 'vitest';
import { createEmptyArena, DASH_ACTION } from '../testing/arena.ts';
import { testFusions } from '../testing/card-checks.ts';
import {
  addPosts,
  addScatteredPosts,
  dash,
  DASH_END_X,
  expectAllyBlows,
  expectBlows,
  expectPiercingShots,
  expectPool,
  expectSeekers,
  expectTimer,
  killAt,
  parry,
  pickUpCoin,
} from '../testing/card-fights.ts';

testFusions({
  wildfire({ arena }, seconds, damagePerSecond) {
    killAt(arena, 50, 20);
    expectPool(arena, 'ember', { x: 50, y: 20 }, seconds, damagePerSecond);
  },
  tempest({ arena }, count, damage) {
    const posts = addPosts(arena, count + 1, DASH_END_X + 5);
    dash(arena);
    expectBlows(posts, count, damage);
  },
  whirlwind({ adds, lowers }, blades) {
    adds('blades', blades);
    lowers('dashCooldownTicks');
  },
  'hall-of-mirrors'({ arena }, damage) {
    const line = [arena.post(50, 20), arena.post(75, 20)];
    parry(arena);
    arena.wait(15);
    expectBlows(line, 2, damage);
  },
  hailstorm(_, count, damage) {
    // The seekers steer because of Scent, which is one of the fusion's parents.
    const arena = createEmptyArena({ build: ['scent', 'hailstorm'] });
    killAt(arena, 50, 20);
    expectSeekers(arena, count, damage);
  },
  phalanx({ adds, lowers }, more) {
    adds('shotsPerVolley', more);
    lowers('fanTurns');
  },
  apotheosis({ arena }, percent) {
    arena.useSpecial();
    expect(arena.view().players[0].special).toBeCloseTo(percent / 100);
  },
  supercell({ arena }, leaps, damage, perSecond) {
    expectAllyBlows(arena, addPosts(arena, leaps + 2, 40), leaps * perSecond, damage);
  },
  volcano({ arena }, seconds, count, damage) {
    expectTimer(arena, seconds);
    expect(arena.shots('player').some(({ vx }) => vx < 0)).toBe(true);
    expectPiercingShots(arena, count, damage);
  },
  guillotine({ arena }, seconds, damage) {
    arena.post(75, 20);
    expectTimer(arena, seconds);
    expectPiercingShots(arena, 1, damage, 2);
  },
  hurricane({ arena }, seconds, damagePerSecond) {
    const dummy = arena.dummy(20, 27);
    arena.tick(DASH_ACTION);
    expectPool(arena, 'gale', { x: 15, y: 17 }, seconds, damagePerSecond);
    expect(distance(dummy, { x: 20, y: 20 })).toBeLessThan(3);
  },
  juggernaut({ arena }, damage) {
    const post = arena.post(DASH_END_X + 6, 20);
    for (const y of [14, 26]) arena.enemyShot(DASH_END_X, y, 0, 0.1);
    dash(arena);
    expectBlows([post], 1, damage);
    expect(arena.eventsOf('parry')).toHaveLength(2);
  },
  jackpot({ arena }, every, count, damage) {
    const posts = addScatteredPosts(arena, count + 1);
    for (let coins = 1; coins <= every; coins++) {
      pickUpCoin(arena);
      arena.tick();
      expectBlows(posts, coins === every ? count : 0, damage);
    }
  },
  menagerie({ arena }, count, damage, seconds) {
    expectAllyBlows(arena, [arena.post(40, 30)], count / seconds, damage);
    expect(arena.view().allies).toHaveLength(count);
  },
});
