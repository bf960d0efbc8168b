import { getEnemyKind, listBosses, MODES } from '@void-gladiator/content';
import { distance, turnsToward } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import {
  createEmptyArena,
  DASH_ACTION,
  healthLost,
  moveStartAction,
  runOptions,
  UNREACHABLY_LARGE,
} from '../../testing/arena.ts';
import { planWave } from '../waves/wave-plan.ts';

describe('the seed’s choice of boss', () => {
  const SEEDS = Array.from({ length: 200 }, (_, i) => `seed ${i}`);
  const bossOf = (seed, wave, options = {}) =>
    planWave(runOptions({ seed, ...options }), [], wave).spawnQueue[0].enemy;

  test('each act has two bosses, with three phases each', () => {
    expect(listBosses().map(({ act }) => act)).toEqual([1, 1, 2, 2, 3, 3]);
    for (const { id } of listBosses()) expect(getEnemyKind(id).phases).toHaveLength(3);
  });

  test.each([
    [10, 1],
    [20, 2],
    [30, 3],
    [40, 2],
    [50, 3],
  ])('wave %i has each boss of act %i about half the time', (wave, act) => {
    for (const { id } of listBosses().filter((boss) => boss.act === act)) {
      const share = SEEDS.filter((seed) => bossOf(seed, wave) === id).length / SEEDS.length;
      expect(Math.abs(share - 0.5)).toBeLessThan(0.12);
    }
  });

  test('is made separately for each act', () => {
    const lineUps = SEEDS.map((seed) => [10, 20, 30].map((wave) => bossOf(seed, wave)).join());
    expect(new Set(lineUps).size).toBe(8);
  });

  test('does not depend on the gladiators, the difficulty or the rank', () => {
    const options = { gladiators: ['thraex', 'murmillo'], difficulty: 'legend', rank: 10 };
    for (const seed of SEEDS.slice(0, 20)) expect(bossOf(seed, 20, options)).toBe(bossOf(seed, 20));
  });
});

describe('the Gatekeeper', () => {
  /** Returns an arena with nothing in it but the first wall of this many pieces. */
  function raiseWall(pieces) {
    const arena = createEmptyArena({ firstWave: 10 });
    const { world } = arena.state;
    arena.enemy('gatekeeper', 60, 20);
    arena.player.invulnerableTicks = UNREACHABLY_LARGE;
    const newPieces = () => world.zones.filter(({ type, age }) => type === 'hazard' && age === 1);
    arena.until(() => newPieces().length === pieces);
    const wall = newPieces();
    Object.assign(world, { enemies: [], shots: [], zones: wall });
    Object.assign(arena.player, { x: 39, invulnerableTicks: 0 });
    const countHits = () => {
      arena.until(() => world.zones.length === 0);
      return arena.eventsOf('hurt').length;
    };
    return { arena, wall, countHits };
  }

  test('a wall with an opening spares only a gladiator who stands in the opening', () => {
    const hitsAt = (yOf) => {
      const { arena, wall, countHits } = raiseWall(2);
      arena.player.y = yOf(wall);
      return countHits();
    };
    expect(hitsAt(([upper, lower]) => (upper.length + lower.y) / 2)).toBe(0);
    expect(hitsAt(([upper]) => upper.length)).toBe(1);
    expect(hitsAt(([, lower]) => lower.y)).toBe(1);
  });

  test.each([
    [1.5, 1.5],
    [39, 20],
    [1.5, 38.5],
    [76.5, 38.5],
  ])('a solid wall hits a gladiator who stays at (%d, %d)', (x, y) => {
    const { arena, countHits } = raiseWall(1);
    Object.assign(arena.player, { x, y });
    expect(countHits()).toBe(1);
  });

  test('a dash passes through a solid wall', () => {
    const { arena, wall, countHits } = raiseWall(1);
    arena.until(() => wall[0].x - arena.player.x < 6);
    arena.tick(moveStartAction('right'), DASH_ACTION);
    expect(countHits()).toBe(0);
  });

  test('Stillness slows a wall, and it still crosses the whole arena', () => {
    const { arena, wall } = raiseWall(1);
    arena.state.world.slowMotionTicks = UNREACHABLY_LARGE;
    expect(arena.until(() => arena.state.world.zones.length === 0)).toBeGreaterThan(600);
    expect(Math.abs(wall[0].x)).toBeLessThan(1.5);
  });
});

describe('the Minotaur', () => {
  const [pillar] = MODES.campaign.getWaveSpec(20).map.fixtures;

  /** Lets the Minotaur charge from the right, along the row `y`, until the charge ends. */
  function chargeAlong(y, x = 45) {
    const arena = createEmptyArena({ firstWave: 20 });
    const { steps } = getEnemyKind('minotaur').phases[0];
    const charge = steps.findIndex(({ move }) => move.type === 'charge');
    const boss = arena.enemy('minotaur', x, y, { step: charge - 1 });
    Object.assign(arena.player, { x: 12, y });
    arena.until(() => boss.step > charge || boss.stunTicks > 0);
    return { arena, boss };
  }

  function shootFrom(arena, boss, side) {
    Object.assign(arena.player, { x: boss.x + side * 5, y: boss.y + 6 });
    arena.player.intent.aim = { turns: turnsToward(arena.player, boss) };
    const before = healthLost(boss);
    arena.shoot();
    arena.wait(4);
    return healthLost(boss) - before;
  }

  function shootAtRest(side) {
    const arena = createEmptyArena({ firstWave: 20 });
    return shootFrom(arena, arena.enemy('minotaur', 39, 20, { facing: 0.5 }), side);
  }

  test('its shield stops shots from the front, and not from behind', () => {
    expect(shootAtRest(-1)).toBe(0);
    expect(shootAtRest(1)).toBeGreaterThan(0);
  });

  test('a pillar stops its charge, and protects the gladiator behind it', () => {
    const { arena } = chargeAlong(pillar.y);
    expect(arena.view().enemies).toMatchObject([{ pose: 'stunned', shielded: false }]);
    expect(arena.eventsOf('hurt')).toEqual([]);
  });

  test('after a crash it takes double damage, even from the front, and then recovers', () => {
    const { arena, boss } = chargeAlong(pillar.y);
    arena.tick();
    expect(shootFrom(arena, boss, -1)).toBeCloseTo(2 * shootAtRest(1));
    arena.until(() => arena.view().enemies[0].shielded, 90);
    const { x } = boss;
    arena.wait(5);
    expect(boss.x).toBeCloseTo(x);
  });

  test.each([
    ['misses every pillar', 20, 45],
    ['starts against a pillar', pillar.y, pillar.x + 5],
  ])('a charge that %s runs on to the wall', (_, y, x) => {
    const { arena, boss } = chargeAlong(y, x);
    expect(boss).toMatchObject({
      stunTicks: 0,
      x: expect.closeTo(getEnemyKind('minotaur').radius),
    });
    expect(arena.eventsOf('hurt')).toHaveLength(1);
  });
});

describe('the Maw', () => {
  function meetMaw(options = {}) {
    const arena = createEmptyArena({ firstWave: 10, ...options });
    const { world } = arena.state;
    const boss = arena.enemy('maw', 39, 20);
    for (const player of arena.state.players) player.invulnerableTicks = UNREACHABLY_LARGE;
    const fangs = () => world.enemies.filter(({ kind }) => kind === 'maw-fang');
    arena.until(() => fangs().length > 0);
    const strike = (damage) => {
      world.queuedDamage.push({ enemy: boss.id, player: 0, source: 'gun', damage });
      arena.wait(10);
    };
    const breakFangs = () => fangs().forEach((fang) => arena.kill(fang));
    const untilPull = () => arena.until(() => arena.zones('pull')[0]?.stage === 'active');
    return { arena, boss, fangs, strike, breakFangs, untilPull };
  }

  test('cannot be hurt until its last fang is broken', () => {
    const { arena, boss, fangs, strike } = meetMaw();
    for (const fang of fangs()) {
      strike(100);
      expect(healthLost(boss)).toBe(0);
      expect(fangs().map(({ id }) => id)).toContain(arena.view().enemies[0].wardedBy);
      arena.kill(fang);
    }
    strike(100);
    expect(healthLost(boss)).toBe(100);
  });

  test('grows fangs once in each phase, and more each time', () => {
    const { arena, boss, fangs, strike, breakFangs } = meetMaw();
    const counts = [1, 2, 3].map(() => {
      const { length } = fangs();
      breakFangs();
      arena.wait(500);
      expect(fangs()).toEqual([]);
      strike(boss.maxHealth * 0.345);
      return length;
    });
    expect(counts).toEqual([3, 4, 5]);
  });

  test('its fangs go round it', () => {
    const { arena, boss, fangs } = meetMaw();
    const [fang] = fangs();
    const start = { ...fang };
    arena.wait(150);
    expect(distance(fang, start)).toBeGreaterThan(10);
    expect(distance(fang, boss)).toBeCloseTo(distance(start, boss), 0);
  });

  test('its pull drags every gladiator in, by as much as the View says, and does no harm', () => {
    const { arena, boss, breakFangs, untilPull } = meetMaw({ gladiators: ['secutor', 'thraex'] });
    breakFangs();
    untilPull();
    const { players, world } = arena.state;
    world.shots = [];
    for (const player of players)
      Object.assign(player, { x: 5 + 68 * player.id, y: 20, invulnerableTicks: 0 });
    arena.wait(10);
    for (const player of players)
      expect(distance(player, boss)).toBeCloseTo(34 - 10 * arena.zones('pull')[0].pull, 1);
    expect(arena.eventsOf('hurt')).toEqual([]);
  });

  test('a gladiator who stands still is dragged into its bite', () => {
    const { arena, boss, untilPull } = meetMaw();
    untilPull();
    arena.until(() => arena.zones('burst')[0]?.stage === 'active', 150);
    expect(distance(arena.player, boss)).toBeLessThan(arena.zones('burst')[0].radius);
  });

  test('the slowest gladiator can walk away from its strongest pull', () => {
    const { arena, boss, breakFangs, untilPull } = meetMaw({ gladiators: ['murmillo'] });
    breakFangs();
    boss.health = 1;
    untilPull();
    Object.assign(arena.player, { x: 32, y: 20 });
    arena.tick(moveStartAction('left'));
    arena.until(() => arena.zones('burst')[0]?.stage === 'active', 150);
    expect(distance(arena.player, boss)).toBeGreaterThan(arena.zones('burst')[0].radius + 5);
  });
});
