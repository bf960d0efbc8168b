import { ALLIES, ENEMIES, GLADIATORS } from '@void-gladiator/content';
import { distance } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createEmptyArena, healthLost, moveStartAction } from '../../testing/arena.ts';
import { clearWave, ticksIn } from '../../testing/card-fights.ts';
import { createCoopArena, killPlayer } from '../../testing/coop-arena.ts';
import { parseNumbersInText } from '../../testing/measure-stats.ts';

const { stats: SLING, special: PACK } = GLADIATORS.bestiarius;
const CLAW_DAMAGE = SLING.damage * ALLIES.panther.attack.damageScale;

function createBestiarius(build = []) {
  const arena = createEmptyArena({ gladiators: ['bestiarius'], build });
  arena.wait(ticksIn(1));
  return arena;
}

const alliesOf = (arena) => arena.view().allies ?? [];

test('the Bestiarius keeps two panthers, which stay near with nothing to hunt', () => {
  const [count] = parseNumbersInText(GLADIATORS.bestiarius.text);
  const arena = createBestiarius();
  const ids = alliesOf(arena).map(({ id }) => id);
  arena.tick(moveStartAction('right'));
  arena.wait(ticksIn(20));
  expect(ids).toHaveLength(count);
  expect(alliesOf(arena).map(({ id }) => id)).toEqual(ids);
  for (const ally of alliesOf(arena)) expect(distance(ally, arena.player)).toBeLessThan(6);
});

test('panthers hunt beyond the sling’s range, at the gun’s rate', () => {
  const arena = createBestiarius();
  const rate = alliesOf(arena).length * SLING.shotsPerSecond;
  const post = arena.post(70, 30);
  arena.wait(ticksIn(3));
  post.blows.length = 0;
  arena.wait(ticksIn(10));
  expect(new Set(post.blows)).toEqual(new Set([CLAW_DAMAGE]));
  expect(Math.abs(post.blows.length - rate * 10)).toBeLessThanOrEqual(2);
  expect(Object.keys(arena.player.damageDealt)).toEqual(['gladiator']);
});

test('panthers share the gun’s upgrades', () => {
  const arena = createBestiarius(['whetstone', 'pitch']);
  const post = arena.post(70, 30);
  arena.until(() => post.blows.length > 0);
  expect(post.blows[0]).toBeGreaterThan(CLAW_DAMAGE);
  expect(post.burns).toHaveLength(1);
});

test('allies hunt the enemy nearest their gladiator, or where the gladiator aims', () => {
  const woundedWith = (heading) => {
    const arena = createBestiarius();
    const posts = [arena.post(8, 20), arena.post(45, 20)];
    arena.tick({ type: 'aim', heading });
    arena.wait(ticksIn(3));
    return posts.map(({ blows }) => blows.length > 0);
  };
  expect(woundedWith(null)).toEqual([true, false]);
  expect(woundedWith(0)).toEqual([false, true]);
});

test('panthers get behind a shield', () => {
  const arena = createBestiarius();
  const [kind] = Object.entries(ENEMIES).find(([, { shieldTurns }]) => shieldTurns);
  const enemy = arena.enemy(kind, 70, 20);
  arena.until(() => healthLost(enemy) > 0, ticksIn(4));
});

test('the Pack adds panthers for as long as it says', () => {
  const [more, seconds] = parseNumbersInText(PACK.text);
  const arena = createBestiarius();
  const usual = alliesOf(arena).length;
  arena.useSpecial();
  expect(alliesOf(arena)).toHaveLength(usual + more);
  expect(1 + arena.until(() => alliesOf(arena).length === usual)).toBe(ticksIn(seconds));
});

test('an echo of the Pack adds as many again', () => {
  const arena = createBestiarius(['echo']);
  const usual = alliesOf(arena).length;
  arena.useSpecial();
  arena.until(() => arena.eventsOf('special').length === 2);
  expect(alliesOf(arena)).toHaveLength(usual + 2 * parseNumbersInText(PACK.text)[0]);
});

test('allies stay for the next wave', () => {
  const arena = createBestiarius();
  const before = alliesOf(arena).map(({ id }) => id);
  clearWave(arena);
  arena.until(() => arena.player.offer);
  arena.tick({ type: 'confirm' });
  expect(alliesOf(arena).map(({ id }) => id)).toEqual(before);
});

test('in co-op each player has their own allies, which leave when that player falls', () => {
  const arena = createCoopArena(2, { gladiators: ['bestiarius', 'bestiarius'] });
  const owners = () => alliesOf(arena).map(({ player }) => player);
  arena.wait(ticksIn(1));
  expect(owners().sort()).toEqual([0, 0, 1, 1]);
  killPlayer(arena, arena.players[0]);
  arena.wait(ticksIn(4));
  expect(owners()).toEqual([1, 1]);
});
