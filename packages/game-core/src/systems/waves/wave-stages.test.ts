import {
  BONUS,
  DIFFICULTIES,
  getEnemyKind,
  GLADIATORS,
  LAST_WAVE,
  WAVE,
} from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { distance, magnitude } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import {
  createEmptyArena,
  moveStartAction,
  UNREACHABLY_LARGE,
  createTestRun,
  killWholeWave,
} from '../../testing/arena.ts';
import { summarizeRun } from '../../view/summary.ts';

test('a marker shows each spawn a second early, never beside the player', () => {
  const arena = createTestRun({ firstWave: 4 });
  arena.player.invulnerableTicks = UNREACHABLY_LARGE;
  const markedAt = new Map();
  let minMarkerTicks = Infinity;
  arena.tick(moveStartAction('left'), moveStartAction('up'));
  arena.until(() => {
    const { markers, enemies, tick } = arena.view();
    for (const marker of markers.filter(({ id }) => !markedAt.has(id))) {
      markedAt.set(marker.id, tick);
      expect(distance(marker, arena.player)).toBeGreaterThanOrEqual(WAVE.spawnClearance);
    }
    for (const { id } of enemies)
      minMarkerTicks = Math.min(minMarkerTicks, tick - markedAt.get(id));
    return arena.state.wave.spawnQueue.length === 0;
  });
  expect(minMarkerTicks).toBeGreaterThanOrEqual(WAVE.markerTicks);
  expect(markedAt.size).toBeGreaterThan(15);
});

test('a new enemy first appears alone, with its name', () => {
  const arena = createTestRun({ firstWave: 3 });
  arena.until(() => arena.view().enemies.length > 0);
  expect(arena.view().enemies).toMatchObject([{ look: 'hound' }]);
  expect(arena.view().markers).toEqual([]);
  expect(arena.view().hud.banner.title).toBe('Hound');
});

test('a seed’s waves do not depend on how it is played', () => {
  const played = createTestRun({ firstWave: 3 });
  killWholeWave(played);
  played.until(() => played.player.offer);
  played.tick({ type: 'confirm' });
  expect(played.state.wave.spawnQueue).toEqual(
    createTestRun({ firstWave: 4 }).state.wave.spawnQueue,
  );
  expect(played.state.wave.spawnQueue).not.toEqual(
    createTestRun({ firstWave: 4, seed: 'other' }).state.wave.spawnQueue,
  );
});

test('a wave’s last enemies speed up', () => {
  const speedAfter = (overtimeTicks) => {
    const arena = createEmptyArena();
    const mite = arena.enemy('mite', 70, 20);
    arena.state.wave.overtimeTicks = overtimeTicks;
    arena.tick();
    return magnitude({ x: mite.vx, y: mite.vy });
  };
  expect(speedAfter(UNREACHABLY_LARGE) / speedAfter(0)).toBeCloseTo(WAVE.maxStragglerSpeedup);
});

describe('in a wave that drags on', () => {
  /** An arena whose last group has spawned, with a Hive far from the player. */
  function arenaWithHive(options) {
    const arena = createEmptyArena(options);
    arena.state.wave.spawnQueue = [];
    return { arena, hive: arena.enemy('hive', 70, 20) };
  }

  /** Removes each summoned enemy at once, and returns how many there were. */
  function countSummons(arena, ticks) {
    let count = 0;
    for (let tick = 0; tick < ticks; tick++) {
      arena.tick();
      count += arena.state.world.markers.splice(0).length;
    }
    return count;
  }

  test('a Hive breeds for a minute, and then stops', () => {
    const { arena } = arenaWithHive();
    countSummons(arena, 55 * TICKS_PER_SECOND);
    expect(countSummons(arena, 5 * TICKS_PER_SECOND)).toBeGreaterThan(0);
    expect(countSummons(arena, 20 * TICKS_PER_SECOND)).toBe(0);
  });

  test('the dead still rise', () => {
    const { arena, hive } = arenaWithHive({ edicts: ['the-dead-rise'] });
    arena.dummy(50, 10);
    arena.state.wave.overtimeTicks = WAVE.summonLimitTicks;
    const damage = { enemy: hive.id, player: 0, source: 'gun', damage: UNREACHABLY_LARGE };
    arena.state.world.queuedDamage.push(damage);
    expect(countSummons(arena, 10)).toBe(1);
  });
});

test('clearing a wave fast and unhurt pays three bonuses, and a pick follows', () => {
  const arena = createTestRun();
  killWholeWave(arena);
  expect(arena.eventsOf('bonus').map(({ label, score }) => [label, score])).toEqual([
    ['Cleared', BONUS.clear],
    ['Swift', BONUS.fast],
    ['Unhurt', BONUS.unhurt],
  ]);
  arena.until(() => arena.view().phase === 'choice', WAVE.clearedTicks);
});

test('the run waits for a pick, which takes the highlighted card', () => {
  const arena = createTestRun();
  killWholeWave(arena);
  arena.wait(600);
  const { cards } = arena.view().players[0].offer;
  expect(arena.view().phase).toBe('choice');
  expect(new Set(cards.map(({ id }) => id)).size).toBe(3);

  arena.tick({ type: 'select', card: 2 }, { type: 'select', card: 7 }, { type: 'confirm' });
  expect(arena.player.build).toEqual([cards[2].id]);
  expect(arena.view()).toMatchObject({ phase: 'fight', hud: { wave: 2 } });
});

test('a pick follows every wave', () => {
  const arena = createTestRun();
  for (let wave = 1; wave < WAVE.perAct; wave++) {
    killWholeWave(arena);
    arena.until(() => arena.player.offer?.kind === 'upgrade');
    arena.tick({ type: 'confirm' });
    expect([arena.player.build.length, arena.view().hud.wave]).toEqual([wave, wave + 1]);
  }
});

test.each(Object.keys(GLADIATORS))('a %s who stands still is hurt in wave 1', (gladiator) => {
  for (const difficulty of Object.keys(DIFFICULTIES))
    for (const seed of ['one', 'two', 'three']) {
      const arena = createTestRun({ gladiators: [gladiator], difficulty, seed });
      while (arena.state.wave.stage === 'fighting' && arena.state.wave.unhurt)
        arena.tick(...(arena.state.world.enemies.length > 0 ? [{ type: 'special' }] : []));
      expect(arena.state.wave.unhurt, `${difficulty}, ${seed}`).toBe(false);
    }
});

test('wave 5 is the Duelist, with a named bar, a bonus and a heart for beating it', () => {
  const arena = createTestRun({ firstWave: 5 });
  arena.player.health = 2;
  arena.until(() => arena.view().hud.champion);
  expect(arena.view().hud.champion).toEqual({
    name: 'The Duelist',
    health: 1,
    phaseMarks: [getEnemyKind('duelist').phases[1].atHealth],
  });
  killWholeWave(arena);
  expect(arena.eventsOf('bonus')[0]).toMatchObject({ label: 'Elite', score: 5 * BONUS.elite });
  expect(arena.player.health).toBe(2 + WAVE.eliteOrBossHealing);
});

test('a late start comes with the upgrades that it missed', () => {
  expect(createTestRun({ firstWave: 10 }).player.build).toHaveLength(9);
});

test('the run ends a moment after the last heart, and names the killer', () => {
  const arena = createEmptyArena();
  arena.player.health = 1;
  arena.enemy('archer', 45, 20);
  arena.until(() => arena.player.health === 0);
  expect(arena.view().phase).toBe('fight');
  arena.until(() => arena.view().phase === 'over', WAVE.endingTicks + 10);
  expect(summarizeRun(arena.state)).toMatchObject({ outcome: 'fell', killedBy: 'an Archer' });
});

test('clearing the last wave wins the run', () => {
  const arena = createTestRun({ firstWave: LAST_WAVE });
  killWholeWave(arena);
  arena.until(() => arena.player.offer);
  expect(arena.player.offer.kind).toBe('encore');
  arena.choose('retire');
  expect(arena.view().phase).toBe('over');
  expect(summarizeRun(arena.state)).toMatchObject({ outcome: 'won', killedBy: null });
});

test('nothing scores once the last gladiator has fallen', () => {
  const arena = createEmptyArena();
  arena.player.health = 1;
  const burns = [{ ticksLeft: 90, damagePerSecond: 12, player: 0, source: 'gun' }];
  const mite = arena.enemy('mite', 70, 20, { burns });
  arena.enemyShot(21, 20, 0.5);
  arena.until(() => arena.view().phase === 'over');
  expect(mite.health).toBe(0);
  expect(summarizeRun(arena.state)).toMatchObject({ score: 0, kills: 0 });
});
