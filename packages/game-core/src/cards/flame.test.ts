import { PLAYER_BODY, UPGRADES } from '@void-gladiator/content';
import { HEADING_COUNT } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { createEmptyArena, healthLost } from '../testing/arena.ts';
import { testSchool } from '../testing/card-checks.ts';
import {
  addScatteredPosts,
  damageScaleOn,
  dash,
  expectBlows,
  expectBurn,
  expectFrenzy,
  expectPiercingShots,
  expectPool,
  expectTimer,
  hitOnce,
  hitsUntil,
  killAt,
  ticksIn,
} from '../testing/card-fights.ts';
import { parseNumbersInText } from '../testing/measure-stats.ts';

testSchool('flame', {
  bonus({ arena }, damagePerSecond, seconds) {
    const post = arena.post(28, 20);
    hitOnce(arena, post);
    expectBurn(arena, post, damagePerSecond, seconds);

    const neighbour = arena.post(28, 24);
    killAt(arena, 31, 24);
    arena.tick();
    expect(neighbour.burns).toEqual([]);
    hitOnce(arena, post);
    arena.kill(post);
    arena.player.damageDealt = {};
    arena.tick();
    arena.state.world.zones = [];
    expectBurn(arena, neighbour, damagePerSecond, seconds);
  },
  mastery({ arena, raises }, damagePerSecond, seconds) {
    raises('shotsPerSecond', 'pierce');
    const post = arena.post(28, 20);
    hitOnce(arena, post);
    expect(arena.view().shots).toMatchObject([{ look: 'blue-fire' }]);
    expectBurn(arena, post, damagePerSecond, seconds);
  },

  pitch({ arena }, damagePerSecond, seconds) {
    const post = arena.post(28, 20);
    hitOnce(arena, post);
    expectBurn(arena, post, damagePerSecond, seconds);
  },
  pyre({ arena }, damage) {
    const posts = [arena.post(54, 20), arena.post(74, 20)];
    killAt(arena, 50, 20);
    arena.wait(15);
    expect(posts.map(healthLost)).toEqual([damage, 0]);
  },
  'cinder-step'({ arena }, seconds, damagePerSecond) {
    dash(arena);
    expectPool(arena, 'ember', { x: 25, y: 20 }, seconds, damagePerSecond);
  },
  fervour({ arena }, factor, seconds) {
    arena.useSpecial();
    expectFrenzy(arena, factor, seconds);
  },
  'blood-oath'({ times, adds }, factor, hearts) {
    times('damage', factor);
    adds('maxHealth', -hearts);
  },
  spite({ arena }, damage) {
    const around = [arena.post(10, 20), arena.post(20, 30)];
    arena.enemyShot(22 + PLAYER_BODY.hurtClearRadius, 20, 0, 0);
    arena.enemyShot(21, 20, 0.5);
    arena.wait(20);
    expectBlows(around, 2, damage);
    expect(arena.shots('enemy')).toEqual([]);
  },
  'heavy-shot'({ raises, lowers }) {
    raises('damage', 'pierce');
    lowers('shotsPerSecond');
  },
  flashover({ arena }, damagePerSecond, seconds) {
    const [near, far] = [arena.post(54, 20), arena.post(74, 20)];
    killAt(arena, 50, 20);
    arena.tick();
    expectBurn(arena, near, damagePerSecond, seconds);
    expect(far.blows).toEqual([]);
  },
  brazier({ arena }, period, damagePerSecond, seconds) {
    const [near, far] = [arena.post(26, 20), arena.post(74, 20)];
    expectTimer(arena, period);
    Object.assign(arena.player, { x: 2, y: 2 });
    expectBurn(arena, near, damagePerSecond, seconds);
    expect(far.blows).toEqual([]);
  },
  'greek-fire'({ arena }, period, damagePerSecond, seconds) {
    arena.post(60, 30);
    expectTimer(arena, period);
    expectPool(arena, 'ember', { x: 60, y: 31 }, seconds, damagePerSecond);
  },
  kindling({ arena }, percent, every, damagePerSecond, seconds) {
    const post = arena.post(28, 20);
    expect(damageScaleOn(arena, post)).toBe(1);
    expect(hitsUntil(arena, post, () => post.burns.length > 0)).toBe(every);
    const scale = 1 + percent / 100;
    expect(damageScaleOn(arena, post)).toBeCloseTo(scale);
    // The fire's own damage is raised too.
    expectBurn(arena, post, damagePerSecond * scale, seconds);
  },
  'dragon-breath'({ arena }, seconds, count, damage) {
    arena.post(75, 20);
    expectTimer(arena, seconds);
    for (const flame of arena.shots('player')) expect(flame.vx).toBeGreaterThan(0);
    expectPiercingShots(arena, count, damage);
  },
  'meteor-shower'({ arena }, count, damage) {
    const posts = addScatteredPosts(arena, count + 2);
    arena.tick({ type: 'aim', heading: HEADING_COUNT / 2 });
    arena.useSpecial();
    expectBlows(posts, count, damage);
  },
});

test('where Cinder Step’s fire and Wildfire’s overlap, each burns as its card says', () => {
  const build = ['cinder-step', 'wildfire'];
  const arena = createEmptyArena({ build });
  dash(arena);
  killAt(arena, 25, 20);
  const post = arena.post(25, 20);
  arena.wait(ticksIn(1));
  const [cinder, wildfire] = build.map((id) => parseNumbersInText(UPGRADES[id].text)[1]);
  expect(healthLost(post)).toBeCloseTo(cinder + wildfire);
});
