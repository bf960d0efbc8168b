// The behaviour of each enemy of Acts II and III.
import { getEnemyKind, GLADIATORS, WAVE } from '@void-gladiator/content';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import { distance, turnsBetween } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import {
  DASH_ACTION,
  createEmptyArena,
  healthLost,
  UNREACHABLY_LARGE,
} from '../../testing/arena.ts';
import { findObjectsWithKey } from '../../testing/measure-threat-warnings.ts';
import { STAT_MEASURERS } from '../../testing/measure-stats.ts';

/** Returns an arena with an invulnerable player, and its one enemy. */
function arenaWith(kind, x, options = {}) {
  const arena = createEmptyArena(options);
  arena.player.invulnerableTicks = UNREACHABLY_LARGE;
  return [arena, arena.enemy(kind, x, 20)];
}

const looksIn = (arena) => arena.view().enemies.map(({ look }) => look);
const activeZone = (arena, look) => arena.zones(look).find(({ stage }) => stage === 'active');

test('a Scutum’s shield stops shots, and a dash through it exposes its back', () => {
  const [arena, scutum] = arenaWith('scutum', 30);
  arena.shoot();
  arena.wait(12);
  expect(healthLost(scutum)).toBe(0);
  arena.tick(DASH_ACTION);
  arena.wait(6);
  arena.tick({ type: 'auto_fire', on: true });
  arena.until(() => healthLost(scutum) > 0, 10);
});

test('a Hydra splits in two, twice', () => {
  const [arena] = arenaWith('hydra', 60);
  const counts = [1, 2, 3].map(() => {
    arena.until(() => arena.view().enemies.every(({ pose }) => pose !== 'entering'));
    for (const enemy of [...arena.state.world.enemies]) arena.kill(enemy);
    return looksIn(arena).length;
  });
  expect(counts).toEqual([2, 4, 0]);
});

test('a Mortar marks a circle by the player, and the fire outlives it', () => {
  const [arena, mortar] = arenaWith('mortar', 60);
  const [{ scatter }] = findObjectsWithKey('scatter', getEnemyKind('mortar'));
  arena.until(() => arena.zones('flames').length > 0);
  expect(arena.zones('flames')[0].stage).toBe('warning');
  expect(distance(arena.zones('flames')[0], arena.player)).toBeLessThanOrEqual(scatter);
  arena.kill(mortar);
  arena.until(() => activeZone(arena, 'flames'), 90);
});

test('a Netter’s net slows a walk, but not a dash, and does not hurt', () => {
  const netted = () => {
    const [arena, netter] = arenaWith('netter', 45);
    arena.until(() => arena.view().players[0].slowed);
    arena.kill(netter);
    arena.player.invulnerableTicks = 0;
    arena.wait(5);
    expect(arena.eventsOf('hurt')).toEqual([]);
    return arena;
  };
  const [{ slowsTo }] = findObjectsWithKey('slowsTo', getEnemyKind('netter'));
  expect(
    STAT_MEASURERS.unitsPerSecond(netted()) / STAT_MEASURERS.unitsPerSecond(createEmptyArena()),
  ).toBeCloseTo(slowsTo);
  expect(STAT_MEASURERS.dashDistance(netted())).toBeCloseTo(
    STAT_MEASURERS.dashDistance(createEmptyArena()),
  );
});

test('a Wraith blinks to the spot that it marked, though the player has left', () => {
  const [arena, wraith] = arenaWith('wraith', 65);
  arena.until(() => arena.zones('blink').length > 0);
  const [{ x, y }] = arena.zones('blink');
  arena.tick(DASH_ACTION);
  arena.until(() => arena.zones('blink').length === 0);
  expect(wraith).toMatchObject({ x, y });
});

test('an Augur’s nearest neighbours are invulnerable, until the moment it dies', () => {
  const [arena, augur] = arenaWith('augur', 40);
  augur.health = 1000;
  const { count } = getEnemyKind('augur').ward;
  const neighbours = Array.from({ length: count + 1 }, (_, i) => arena.dummy(44 + i * 4.5, 20));
  arena.useSpecial();
  expect(neighbours.map((dummy) => healthLost(dummy) > 0)).toEqual([
    ...Array(count).fill(false),
    true,
  ]);
  arena.kill(augur);
  expect(arena.view().enemies.filter(({ wardedBy }) => wardedBy !== null)).toEqual([]);
});

test('auto-fire skips a warded enemy and targets its Augur', () => {
  const arena = createEmptyArena();
  const augur = arena.enemy('augur', 40, 20);
  arena.dummy(20, 28);
  arena.tick();
  arena.tick({ type: 'auto_fire', on: true });
  arena.until(() => healthLost(augur) > 0, 45);
});

test('a Serpent’s body trails its head, passes on a share of damage, and dies with it', () => {
  const [arena, head] = arenaWith('serpent', 60);
  const { count, damageShare } = getEnemyKind('serpent').tail;
  arena.wait(90);
  const tip = arena.state.world.enemies.at(-1);
  expect(arena.view().enemies.filter(({ partOf }) => partOf === head.id)).toHaveLength(count);
  expect(distance(tip, head)).toBeGreaterThan(10);
  arena.state.world.queuedDamage.push({ enemy: tip.id, player: 0, damage: 100 });
  arena.tick();
  expect(healthLost(head)).toBeCloseTo(100 * damageShare);
  arena.kill(head);
  expect(looksIn(arena)).toEqual([]);
});

test('a Hive spawns Mites that score nothing, until it is killed', () => {
  const [arena, hive] = arenaWith('hive', 60);
  const [{ count }] = findObjectsWithKey('enemy', getEnemyKind('hive'));
  arena.until(() => looksIn(arena).length === 1 + 2 * count);
  arena.kill(arena.state.world.enemies[1]);
  expect(arena.view().hud.score).toBe(0);
  arena.kill(hive);
  arena.wait(300);
  expect(looksIn(arena)).toHaveLength(2 * count - 1);
});

test('the Charioteer lays fire by the wall, then cuts across the arena', () => {
  const [arena, charioteer] = arenaWith('charioteer', 72);
  Object.assign(arena.player, { x: 39, y: 20 });
  const toWall = ({ x, y }) => Math.min(x, y, ARENA_SIZE.width - x, ARENA_SIZE.height - y);
  arena.until(() => arena.zones('lane').length > 0);
  expect(arena.zones('flames').length).toBeGreaterThan(5);
  for (const fire of arena.zones('flames')) expect(toWall(fire)).toBeLessThan(8);
  arena.until(() => distance(charioteer, arena.player) < 2, 90);
});

test('one beam joins the Twins, and ends when the survivor rages', () => {
  const [arena, first] = arenaWith('twin', 50);
  const second = arena.enemy('twin', 50, 35);
  arena.until(() => activeZone(arena, 'ray'));
  expect(arena.zones('ray')).toMatchObject([{ x: first.x, length: distance(first, second) }]);
  expect(arena.eventsOf('rage')).toEqual([]);
  arena.kill(second);
  arena.until(() => arena.eventsOf('rage').length === 1, 30);
  expect(arena.zones('ray')).toEqual([]);
});

test('the Eclipse’s beams turn once they are lit, and its later phases darken the arena', () => {
  const [arena, eclipse] = arenaWith('eclipse', 45);
  arena.until(() => activeZone(arena, 'ray'));
  const [beam] = arena.zones('ray');
  arena.wait(10);
  expect(beam.spin).not.toBe(0);
  expect(turnsBetween(beam.facing, arena.zones('ray')[0].facing)).toBeCloseTo(10 * beam.spin, 5);

  for (const { atHealth, sight = null } of getEnemyKind('eclipse').phases) {
    eclipse.health = atHealth * eclipse.maxHealth;
    arena.wait(10);
    expect(arena.view().sight).toBe(sight);
  }
  expect(arena.view().sight).not.toBeNull();
  arena.kill(eclipse);
  expect(arena.view().sight).toBeNull();
});

test('the Eclipse’s beams end with the phase that lit them', () => {
  const [arena, eclipse] = arenaWith('eclipse', 45);
  arena.until(() => activeZone(arena, 'ray'));
  eclipse.health = getEnemyKind('eclipse').phases[1].atHealth * eclipse.maxHealth;
  arena.wait(1);
  expect(arena.zones('ray')).toEqual([]);
});

test.each(Object.entries(GLADIATORS))(
  'the Emperor turns the %s’s gun and special on them',
  (id, { mirror }) => {
    const [arena] = arenaWith('emperor', 50, { gladiators: [id] });
    arena.until(() => arena.shots('enemy').length > 0);
    expect(arena.shots('enemy')).toHaveLength(
      mirror.gun.reduce((sum, { count }) => sum + count, 0),
    );
    const [special] = findObjectsWithKey('warnTicks', mirror.special);
    arena.until(() => arena.state.world.zones.some(({ hazard }) => hazard === special));
  },
);

test('the Emperor’s decrees are shown as words, and take effect', () => {
  const [arena, emperor] = arenaWith('emperor', 50);
  const waitForDecree = (words) => arena.until(() => arena.view().hud.banner?.title === words);
  waitForDecree('WALLS BURN');
  expect(arena.zones('flames')).toHaveLength(4);
  emperor.health = emperor.maxHealth * getEnemyKind('emperor').phases[1].atHealth;
  waitForDecree('GUARDS COME');
  arena.wait(WAVE.markerTicks);
  expect(looksIn(arena)).toContain('hound');
});
