// Moves and assertions that the checks of cards share. The player starts at (20, 20), facing right.
import { COINS, FAVOUR, getGladiatorKind, GUN } from '@void-gladiator/content';
import { offsetPoint, TICKS_PER_SECOND } from '@void-gladiator/shared';
import { expect } from 'vitest';
import { allocateEntityId } from '../state/entities.ts';
import { shotHeadingTurns } from '../systems/combat/shots.ts';
import { DASH_ACTION, FIRE_PRESS_ACTION, FIRE_RELEASE_ACTION, UNREACHABLY_LARGE } from './arena.ts';
import { fireSingleShot } from './measure-stats.ts';

export const { stats: BASE } = getGladiatorKind('secutor');
export const SHOT_DAMAGE = BASE.damage * GUN.manualAimBonus;
export const DASH_END_X = 20 + BASE.dashDistance;

export const ticksIn = (seconds) => Math.round(seconds * TICKS_PER_SECOND);

export function dash(arena) {
  arena.tick(DASH_ACTION);
  arena.wait(6);
}

/** Dashes from the starting point again, with no wait for the dash to come back. */
export function dashAgain(arena) {
  Object.assign(arena.player, { x: 20, y: 20, dashRechargeTicks: 0, dashTicks: 0 });
  dash(arena);
}

/** Dashes into `count` shots, and stops on the tick of the parry. */
export function parry(arena, count = 1) {
  const before = arena.eventsOf('parry').length;
  Object.assign(arena.player, { x: 20, y: 20, dashRechargeTicks: 0, dashTicks: 0 });
  for (let i = 0; i < count; i++) arena.enemyShot(27, 20, 0.5, 1);
  arena.tick(DASH_ACTION);
  arena.until(() => arena.eventsOf('parry').length > before, 8);
}

export const killAt = (arena, x, y) => arena.kill(arena.enemy('mite', x, y, { facing: 0 }));

export function pickUpCoin({ state: { world }, player: { x, y }, tick }) {
  world.pickups.push({ id: allocateEntityId(world), look: COINS.look, x, y, ticksLeft: 9 });
  tick();
}

export const countCoins = (arena) =>
  arena.player.shop.coins + arena.view().pickups.filter(({ look }) => look === COINS.look).length;

/** Sets Favour to the middle of a level, and stops it from draining. */
export function holdFavour({ state }, level) {
  const points = (level - 0.5) * FAVOUR.pointsPerLevel;
  Object.assign(state.favour, { points, peak: FAVOUR.maxLevel });
  Object.defineProperty(state.favour, 'idleTicks', { get: () => 0, set() {} });
}

export function clearWave(arena) {
  arena.state.wave.spawnQueue = [];
  arena.state.world.enemies = [];
  arena.until(() => arena.state.wave.stage === 'cleared', 9);
}

/** Adds posts in columns of three, close enough for lightning to leap between them. */
export const addPosts = (arena, count, x, y = 24) =>
  Array.from({ length: count }, (_, i) => arena.post(x + Math.floor(i / 3) * 3, y + (i % 3) * 3));

/** Adds up to 18 posts, too far apart for a blast on one to reach another. */
export const addScatteredPosts = (arena, count) =>
  Array.from({ length: count }, (_, i) =>
    arena.post(28 + Math.floor(i / 3) * 9.5, 4 + (i % 3) * 16),
  );

/** Expects that the posts have taken `count` blows in all, each of `damage`. */
export function expectBlows(posts, count, damage) {
  expect(posts.flatMap(({ blows }) => blows)).toEqual(Array(count).fill(damage));
}

/** Fires one shot at a post straight ahead, and stops on the tick of the hit. */
export function hitOnce(arena, post) {
  arena.player.gunCooldownTicks = 0;
  arena.state.world.shots = [];
  const shot = fireSingleShot(arena);
  arena.until(() => shot.hitEnemyIds.includes(post.id), 30);
}

/** Hits the post until the condition is true, and returns the number of hits. */
export function hitsUntil(arena, post, condition) {
  let hits = 0;
  for (; hits < 50 && !condition(); hits++) hitOnce(arena, post);
  return hits;
}

/** Holds fire until the condition is true, and returns the number of volleys fired. */
export function volleysUntil(arena, condition) {
  arena.tick(FIRE_PRESS_ACTION);
  arena.until(condition);
  arena.tick(FIRE_RELEASE_ACTION);
  return arena.eventsOf('fire').length;
}

/** Deals a blow of 10 to the post, and returns how many times that much damage it took. */
export function damageScaleOn(arena, post) {
  post.blows.length = 0;
  arena.state.world.queuedDamage.push({ enemy: post.id, player: 0, source: 'gun', damage: 10 });
  arena.until(() => post.blows.length > 0, 20);
  return post.blows[0] / 10;
}

const triggeredShots = (arena) => arena.shots('player').filter(({ fromGun }) => !fromGun);

/** Removes all but the first triggered shot, and returns a post that stands in its way. */
export function blockFirstShot(arena) {
  const [shot] = triggeredShots(arena);
  arena.state.world.shots = [shot];
  arena.state.world.enemies = [];
  arena.player.invulnerableTicks = UNREACHABLY_LARGE;
  return arena.post(shot.x + shot.vx * 2, shot.y + shot.vy * 2);
}

/** Expects `count` triggered shots in flight, and that the first deals `damage` to a target. */
export function expectShots(arena, count, damage) {
  expect(triggeredShots(arena)).toHaveLength(count);
  const post = blockFirstShot(arena);
  arena.wait(3);
  expect(post.blows).toEqual([damage]);
}

/** Expects `count` triggered shots, and that the first passes through two targets `passes` times. */
export function expectPiercingShots(arena, count, damage, passes = 1) {
  expect(triggeredShots(arena)).toHaveLength(count);
  const [shot] = triggeredShots(arena);
  const posts = [blockFirstShot(arena), arena.post(shot.x + shot.vx * 4, shot.y + shot.vy * 4)];
  arena.until(() => {
    // The card's timer is held, so that it fires no more shots.
    arena.player.triggerCounts = {};
    return arena.shots('player').length === 0;
  });
  for (const post of posts) expectBlows([post], passes, damage);
}

/** Expects the first triggered shot to turn, and hit a target beside its course for `damage`. */
export function expectSeekers(arena, count, damage) {
  expect(triggeredShots(arena)).toHaveLength(count);
  const [shot] = triggeredShots(arena);
  arena.state.world.shots = [shot];
  arena.state.world.enemies = [];
  const { x, y } = offsetPoint(shot, shotHeadingTurns(shot) + 0.07, 13);
  const post = arena.post(x, y);
  arena.until(() => post.blows.length > 0, 10);
  expect(post.blows).toEqual([damage]);
}

/** Expects a zone of this look, which has only just appeared, to hurt what stands at a point. */
export function expectPool(arena, look, { x, y }, seconds, damagePerSecond) {
  const { id } = arena.zones(look).at(-1);
  const post = arena.post(x, y);
  arena.wait(TICKS_PER_SECOND);
  expect(post.maxHealth - post.health).toBeCloseTo(damagePerSecond);
  const rest = arena.until(() => arena.zones(look).every((zone) => zone.id !== id));
  expect(Math.abs(TICKS_PER_SECOND + rest - ticksIn(seconds))).toBeLessThanOrEqual(6);
}

/** Expects that the post has just caught fire, from a source that deals no other damage. */
export function expectBurn(arena, post, damagePerSecond, seconds) {
  expect(post.burns).toHaveLength(1);
  const [{ source }] = post.burns;
  const ticks = arena.until(() => post.burns.length === 0);
  expect(Math.abs(ticks - ticksIn(seconds))).toBeLessThanOrEqual(5);
  expect(arena.player.damageDealt[source]).toBeCloseTo(damagePerSecond * seconds);
}

/** Expects that the post has just been stunned. */
export function expectStun(arena, post, seconds) {
  const isStunned = () => arena.view().enemies.find(({ id }) => id === post.id).pose === 'stunned';
  expect(Math.abs(arena.until(() => !isStunned()) - ticksIn(seconds))).toBeLessThanOrEqual(1);
}

/** Waits for a new shot, zone or bolt of lightning, and returns the number of ticks that took. */
export function ticksUntilEffect(arena, limit = 600) {
  const { world } = arena.state;
  const [firstNewId, arcs] = [world.nextId, arena.eventsOf('arc').length];
  const hasNewEntity = () => [...world.shots, ...world.zones].some(({ id }) => id >= firstNewId);
  return arena.until(() => hasNewEntity() || arena.eventsOf('arc').length > arcs, limit);
}

/** Expects an effect twice, `seconds` apart. It stops at the second, and erases the first. */
export function expectTimer(arena, seconds) {
  const { world } = arena.state;
  expect(ticksUntilEffect(arena)).toBe(ticksIn(seconds));
  Object.assign(world, { shots: [], zones: [] });
  arena.player.damageDealt = {};
  for (const post of world.enemies) post.blows.length = post.burns.length = post.stunTicks = 0;
  expect(ticksUntilEffect(arena)).toBe(ticksIn(seconds));
}

/** Lets allies reach the posts, and then expects their blows over three seconds. */
export function expectAllyBlows(arena, posts, blowsPerSecond, damage) {
  arena.wait(ticksIn(3));
  for (const post of posts) post.blows.length = 0;
  arena.wait(ticksIn(3));
  expectBlows(posts, blowsPerSecond * 3, damage);
}

/** Expects that the fire rate has just been raised. */
export function expectFrenzy(arena, factor, seconds) {
  arena.tick(FIRE_PRESS_ACTION);
  expect(2 + arena.until(() => !arena.view().players[0].frenzied)).toBe(ticksIn(seconds));
  const expected = factor * BASE.shotsPerSecond * seconds;
  expect(Math.abs(arena.eventsOf('fire').length - expected)).toBeLessThanOrEqual(1);
}
