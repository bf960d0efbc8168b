// Each check is given the numbers parsed from its rank's text, so a rank with wrong text fails here.
import { DASH, getEnemyKind, MAX_RANK, RANKS, WAVE } from '@void-gladiator/content';
import { distance, TICKS_PER_SECOND, turnsBetween, vectorToTurns } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import {
  createEmptyArena,
  createTestRun,
  DASH_ACTION,
  killWholeWave,
  UNREACHABLY_LARGE,
} from '../../testing/arena.ts';
import { parseNumbersInText } from '../../testing/measure-stats.ts';

/** Wave 2 has no hazards of its own. */
function createArena(rank) {
  const arena = createEmptyArena({ rank, firstWave: 2 });
  arena.player.invulnerableTicks = UNREACHABLY_LARGE;
  return arena;
}

const hazardsNamed = ({ state }, name) =>
  state.world.zones.filter(({ hazard }) => hazard?.name === name);
const markersOf = (arena, look) => arena.view().markers.filter((marker) => marker.look === look);
const isActive = (zone) => zone.age > zone.warnTicks;

/** Waits for new spawn markers twice, and returns how many came and the seconds in between. */
function measureArrivals(arena, look) {
  arena.until(() => markersOf(arena, look).length > 0, 600);
  const count = markersOf(arena, look).length;
  arena.wait(WAVE.markerTicks);
  const ticks = WAVE.markerTicks + arena.until(() => markersOf(arena, look).length > 0, 600);
  return { count, seconds: ticks / TICKS_PER_SECOND };
}

const CHECKS = {
  Crossfire(arena, perSide) {
    arena.enemy('archer', 45, 20);
    arena.until(() => arena.shots('enemy').length > 0, 200);
    const [archer] = arena.state.world.enemies;
    const sides = arena
      .shots('enemy')
      .map(({ vx, vy }) =>
        Math.round(turnsBetween(archer.facing, vectorToTurns({ x: vx, y: vy })) * 100),
      );
    expect(sides.filter((side) => side < 0)).toHaveLength(perSide);
    expect(sides.filter((side) => side > 0)).toHaveLength(perSide);
    expect(sides).toHaveLength(2 * perSide + 1);
  },
  'Scorched Lanes'(arena, seconds) {
    const hound = arena.enemy('hound', 38, 20);
    arena.until(() => hazardsNamed(arena, 'a scorched lane').some(isActive), 100);
    const [lane] = hazardsNamed(arena, 'a scorched lane');
    expect(distance(lane, hound)).toBeCloseTo(lane.length, 0);
    const ticks = arena.until(() => !arena.state.world.zones.includes(lane));
    expect(ticks).toBe(seconds * TICKS_PER_SECOND);
  },
  Retinue(arena, count, seconds) {
    arena.enemy('duelist', 60, 20);
    arena.dummy(70, 35);
    expect(measureArrivals(arena, 'archer')).toEqual({ count, seconds });
  },
  'The Stalker'(arena) {
    const [fire] = hazardsNamed(arena, 'the stalking fire');
    for (const place of [
      { x: 20, y: 20 },
      { x: 40, y: 35 },
    ]) {
      Object.assign(arena.player, place);
      expect(arena.until(() => distance(fire, arena.player) < 1, 400)).toBeGreaterThan(90);
    }
  },
  'Sworn Guards'(arena, count) {
    for (const kind of ['spindle', 'mortar', 'hive']) {
      arena.state.world.enemies = [];
      const guards = [arena.enemy(kind, 60, 20), arena.enemy(kind, 60, 25)];
      const others = [10, 14, 18, 22].map((y) => arena.dummy(66, y));
      arena.tick();
      expect(others.filter(({ wardedBy }) => wardedBy === guards[0].id)).toHaveLength(count);
      expect(guards.map(({ wardedBy }) => wardedBy)).toEqual([null, null]);
    }
  },
  Ambush(arena, seconds, count) {
    expect(measureArrivals(arena, 'hound')).toEqual({ count, seconds });
    for (const marker of markersOf(arena, 'hound'))
      expect(distance(marker, arena.player)).toBeLessThan(25);
    arena.wait(WAVE.markerTicks);
    arena.state.wave.spawnQueue = [];
    const { length } = arena.state.world.enemies;
    arena.wait(seconds * TICKS_PER_SECOND);
    expect(arena.state.world.enemies).toHaveLength(length);
  },
  'Hot Sand'(arena, seconds) {
    arena.tick(DASH_ACTION);
    arena.wait(DASH.ticks);
    const [fire, ...others] = hazardsNamed(arena, 'hot sand');
    expect(others).toEqual([]);
    expect(distance(fire, arena.player)).toBe(0);
    expect(arena.until(() => isActive(fire))).toBe(seconds * TICKS_PER_SECOND);
  },
  'Last Words'(arena, corpses, shots, seconds) {
    for (const y of [10, 20, 30]) arena.kill(arena.dummy(60, y));
    const bursts = hazardsNamed(arena, 'a bursting corpse');
    expect(bursts).toHaveLength(corpses);
    arena.until(() => arena.shots('enemy').length > 0, 100);
    expect(bursts[0].age - 1).toBe(seconds * TICKS_PER_SECOND);
    arena.wait(10);
    expect(arena.shots('enemy')).toHaveLength(shots);
  },
  'The Rake'(arena, seconds) {
    const nextWall = () => {
      const ticks = arena.until(() => hazardsNamed(arena, 'the Rake').length > 0);
      const pieces = hazardsNamed(arena, 'the Rake');
      const { x } = pieces[0];
      const crossing = arena.until(() => hazardsNamed(arena, 'the Rake').length === 0);
      expect(pieces).toHaveLength(2);
      expect(Math.abs(pieces[0].x - x)).toBeGreaterThan(74);
      return ticks + crossing;
    };
    nextWall();
    expect(nextWall()).toBe(seconds * TICKS_PER_SECOND);
  },
  'Old Rival'(arena) {
    const boss = arena.enemy('colossus', 60, 20);
    const duelistsAt = (share) => {
      boss.health = boss.maxHealth * share;
      arena.wait(2 * WAVE.markerTicks);
      return arena.view().enemies.filter(({ look }) => look === 'duelist').length;
    };
    expect([0.5, 0.3, 0.1].map(duelistsAt)).toEqual([0, 1, 1]);
    expect(arena.view().hud.champion).toMatchObject({
      name: 'The Colossus',
      health: expect.closeTo(0.1),
    });
  },
};

describe.each(RANKS)('rank $numeral, $name,', ({ name, text }) => {
  const rank = RANKS.findIndex((each) => each.name === name) + 1;
  const checkAt = (runRank) => CHECKS[name](createArena(runRank), ...parseNumbersInText(text));

  test('does what its text says', () => checkAt(rank));

  test('still holds at the highest rank', () => checkAt(MAX_RANK));

  test('does not hold at the rank below', () => {
    expect(() => checkAt(rank - 1)).toThrow();
  });

  test('raises the score, on top of the ranks below', () => {
    const scoreAt = (runRank) => {
      const arena = createArena(runRank);
      arena.kill(arena.enemy('hive', 60, 20));
      return arena.state.tally.score;
    };
    const bonus = RANKS.slice(0, rank).reduce((sum, { scoreBonus }) => sum + scoreBonus, 1);
    expect(scoreAt(rank)).toBe(Math.round(getEnemyKind('hive').score * bonus));
    expect(scoreAt(rank)).toBeGreaterThan(scoreAt(rank - 1));
  });
});

test('Crossfire adds nothing to a ring, or to the aim of an elite', () => {
  for (const kind of ['spindle', 'duelist']) {
    const firstVolleyAt = (rank) => {
      const arena = createArena(rank);
      arena.enemy(kind, 45, 20);
      arena.until(() => arena.shots('enemy').length > 0);
      return arena.shots('enemy').length;
    };
    expect(firstVolleyAt(1)).toBe(firstVolleyAt(0));
  }
});

test.each([5, 19, 28, 30])('wave %i can be cleared at the highest rank', (firstWave) => {
  const arena = createTestRun({ rank: MAX_RANK, firstWave });
  killWholeWave(arena);
  expect(arena.state.wave.stage).toBe('cleared');
  expect(arena.view().zones.filter(({ hostile }) => hostile)).toEqual([]);
});
