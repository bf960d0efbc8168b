import { HEADING_COUNT } from '@void-gladiator/protocol';
import { expect } from 'vitest';
import { createEmptyArena, healthLost } from '../testing/arena.ts';
import { testSchool } from '../testing/card-checks.ts';
import {
  addPosts,
  addScatteredPosts,
  damageScaleOn,
  dash,
  DASH_END_X,
  expectBlows,
  expectPiercingShots,
  expectStun,
  expectTimer,
  hitOnce,
  hitsUntil,
  killAt,
  ticksIn,
  volleysUntil,
} from '../testing/card-fights.ts';

testSchool('storm', {
  bonus({ arena }, every, leaps, damage) {
    const [post, others] = [arena.post(28, 20), addPosts(arena, leaps + 2, 28)];
    expect(hitsUntil(arena, post, () => arena.eventsOf('arc').length > 0)).toBe(every);
    expectBlows(others, leaps, damage);
  },
  mastery({ arena }, leaps, damage, seconds, boltDamage, bolts) {
    const [post, others] = [arena.post(28, 20), addPosts(arena, leaps + 2, 28)];
    hitOnce(arena, post);
    expectBlows(others, leaps, damage);

    const sky = createEmptyArena({ build: arena.player.build });
    const posts = addScatteredPosts(sky, bolts + 2);
    expectTimer(sky, seconds);
    expectBlows(posts, bolts, boltDamage);
    expect(posts.filter(({ stunTicks }) => stunTicks > 0)).toHaveLength(bolts);
  },

  lightning({ arena }, leaps, damage) {
    const [post, others] = [arena.post(28, 20), addPosts(arena, leaps + 2, 28)];
    hitOnce(arena, post);
    expectBlows(others, leaps, damage);
  },
  concussion({ arena }, every, seconds) {
    const post = arena.post(28, 20);
    expect(hitsUntil(arena, post, () => post.stunTicks > 0)).toBe(every);
    expectStun(arena, post, seconds);
  },
  thunderclap({ arena }, damage) {
    const dummy = arena.dummy(DASH_END_X + 4, 20);
    dash(arena);
    arena.wait(15);
    expect(healthLost(dummy)).toBe(damage);
    expect(dummy.x).toBeGreaterThan(DASH_END_X + 5);
  },
  'quick-hands': ({ raises }) => raises('shotsPerSecond'),
  glare({ arena }, every, damage) {
    const far = arena.post(75, 20);
    expect(volleysUntil(arena, () => far.blows.length > 0)).toBe(every);
    arena.wait(15);
    expectBlows([far], 1, damage);
  },
  zeal: ({ raises }) => raises('specialRate'),
  echo({ arena }, seconds) {
    arena.useSpecial();
    expect(arena.until(() => arena.eventsOf('special').length === 2)).toBe(ticksIn(seconds));
    expect(arena.zones('lance')).toHaveLength(1);
    arena.wait(ticksIn(seconds) * 2);
    expect(arena.eventsOf('special')).toHaveLength(2);
  },
  static({ arena }, seconds, leaps, damage) {
    const posts = addPosts(arena, leaps + 2, 24);
    expectTimer(arena, seconds);
    expectBlows(posts, leaps, damage);
  },
  thunderhead({ arena }, seconds, damage, stunSeconds) {
    const pair = [arena.post(70, 30), arena.post(70, 33)];
    expectTimer(arena, seconds);
    expectBlows(pair, 2, damage);
    expectStun(arena, pair[0], stunSeconds);
  },
  conductor({ arena }, count, damage) {
    const posts = addPosts(arena, count + 2, 24);
    arena.tick({ type: 'aim', heading: HEADING_COUNT / 2 });
    arena.useSpecial();
    expectBlows(posts, count, damage);

    const arcsWith = (build) => {
      const other = createEmptyArena({ build });
      addPosts(other, 12, 28);
      hitOnce(other, other.post(28, 20));
      return other.eventsOf('arc').length;
    };
    expect(arcsWith(['lightning', 'conductor'])).toBeGreaterThan(arcsWith(['lightning']));
  },
  shatter({ arena }, factor, every, seconds) {
    const post = arena.post(28, 20);
    expect(damageScaleOn(arena, post)).toBe(1);
    expect(hitsUntil(arena, post, () => post.stunTicks > 0)).toBe(every);
    expect(damageScaleOn(arena, post)).toBe(factor);
    expectStun(arena, post, seconds);
  },
  'ball-lightning'({ arena }, seconds, damage) {
    arena.post(75, 20);
    expectTimer(arena, seconds);
    expectPiercingShots(arena, 1, damage);
  },
  discharge({ arena }, leaps, damage) {
    const posts = addPosts(arena, leaps + 2, 50);
    killAt(arena, 50, 20);
    arena.tick();
    expectBlows(posts, leaps, damage);
  },
});
