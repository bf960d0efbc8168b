// Each check is given the numbers parsed from its edict's text, so a card with wrong text fails
// here.
import { EDICTS, getEnemyKind, FAVOUR, LAST_WAVE, WAVE } from '@void-gladiator/content';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import { distance, magnitude, TICKS_PER_SECOND } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import {
  createEmptyArena,
  UNREACHABLY_LARGE,
  createTestRun,
  runOptions,
  killWholeWave,
} from '../../testing/arena.ts';
import { STAT_MEASURERS, parseNumbersInText } from '../../testing/measure-stats.ts';
import { planWave } from './wave-plan.ts';

const speedOf = ({ vx, vy }) => magnitude({ x: vx, y: vy });

const CHECKS = {
  'walls-burn'({ arenaWithEdict }) {
    const depth = EDICTS['walls-burn'].hazardLines.hazard.radius;
    const burnsAt = (place) => {
      const arena = arenaWithEdict();
      Object.assign(arena.player, place);
      arena.wait(150);
      return arena.eventsOf('hurt').length > 0;
    };
    const byEachWall = (gap) =>
      [{ x: gap }, { y: gap }, { x: ARENA_SIZE.width - gap }, { y: ARENA_SIZE.height - gap }].map(
        burnsAt,
      );
    expect(byEachWall(depth - 0.1)).toEqual([true, true, true, true]);
    expect(byEachWall(depth + 0.1)).toEqual([false, false, false, false]);
  },
  'shots-bounce'({ arenaWithEdict }, theirs, yours) {
    const arena = arenaWithEdict();
    arena.enemyShot(60, 35, 0.25);
    const [shot] = arena.shots('enemy');
    const directions = [];
    arena.until(() => directions.push(Math.sign(shot.vy)) && arena.shots('enemy').length === 0);
    expect(
      directions.filter((direction, i) => i > 0 && direction !== directions[i - 1]),
    ).toHaveLength(theirs);
    expect(STAT_MEASURERS.bounces(arenaWithEdict())).toBe(yours);
  },
  'the-dead-explode'({ arenaWithEdict }, seconds) {
    for (const summoned of [false, true]) {
      const arena = arenaWithEdict();
      arena.kill(arena.enemy('mite', 23, 20, { summoned }));
      expect(arena.until(() => arena.eventsOf('hurt').length > 0, 300) - 1).toBe(
        seconds * TICKS_PER_SECOND,
      );
    }
  },
  'the-dead-rise'({ arenaWithEdict }) {
    const arena = arenaWithEdict();
    arena.kill(arena.enemy('archer', 60, 20));
    const { score } = arena.state.tally;
    arena.wait(WAVE.markerTicks);
    expect(arena.view().enemies).toMatchObject([{ look: 'mite' }]);
    arena.kill(arena.state.world.enemies[0]);
    expect(arena.view()).toMatchObject({ enemies: [], markers: [], hud: { score } });
  },
  'night-falls'({ arenaWithEdict }, percent) {
    const { sight } = EDICTS['night-falls'];
    expect(Math.round((100 * sight) / ARENA_SIZE.width)).toBe(percent);
    const firesAt = (gap) => {
      const arena = arenaWithEdict({ autoFire: true });
      arena.dummy(20 + gap + getEnemyKind('hound').radius, 20);
      arena.tick();
      return arena.eventsOf('fire').length > 0;
    };
    expect(arenaWithEdict().view().sight).toBe(sight);
    expect([sight - 0.5, sight + 0.5].map(firesAt)).toEqual([true, false]);
  },
  'stones-fall'({ arenaWithEdict }, seconds) {
    const arena = arenaWithEdict();
    arena.player.invulnerableTicks = UNREACHABLY_LARGE;
    const untilStone = (count) => arena.until(() => arena.eventsOf('impact').length === count);
    untilStone(1);
    expect([2, 3].map(untilStone)).toEqual([1, 1].fill(seconds * TICKS_PER_SECOND));
    for (const stone of arena.eventsOf('impact'))
      expect(distance(stone, arena.player)).toBeLessThan(15);
  },
  'beasts-hurry'({ arenaWithEdict }, walkPercent, shotPercent) {
    const [hurried, usual] = [arenaWithEdict(), createEmptyArena()].map((arena) => {
      const mite = arena.enemy('mite', 60, 20);
      arena.enemyShot(60, 5, 0.5);
      arena.tick();
      return [mite, ...arena.shots('enemy')].map(speedOf);
    });
    expect(hurried[0] / usual[0]).toBeCloseTo(1 + walkPercent / 100);
    expect(hurried[1] / usual[1]).toBeCloseTo(1 + shotPercent / 100);
  },
  'gates-open'({ id }, percent) {
    const enemyCount = (edicts, waves) =>
      waves
        .flatMap((wave) => [...'abcd'].map((seed) => planWave(runOptions({ seed }), edicts, wave)))
        .flatMap(({ spawnQueue }) => spawnQueue.flatMap(({ points }) => points)).length;
    const everyWave = Array.from({ length: LAST_WAVE }, (_, i) => i + 1);
    for (const waves of [[1], everyWave])
      expect(enemyCount([id], waves) / enemyCount([], waves)).toBeCloseTo(1 + percent / 100, 1);
    expect(enemyCount([id], [LAST_WAVE])).toBe(enemyCount([], [LAST_WAVE]));
  },
  'gifts-end'({ arenaWithEdict }) {
    const gifts = [arenaWithEdict(), createEmptyArena()].map((arena) => {
      arena.state.favour.points = (FAVOUR.pickupLevels[0] - 1) * FAVOUR.pointsPerLevel;
      arena.tick();
      return arena.view().pickups.length;
    });
    expect(gifts).toEqual([0, 1]);
  },
  'legs-tire'({ arenaWithEdict }, percent) {
    const [tired, usual] = [arenaWithEdict(), createEmptyArena()].map(
      STAT_MEASURERS.dashCooldownTicks,
    );
    expect(tired / usual).toBeCloseTo(1 + percent / 100, 1);
  },
};

test('each edict has a check', () => {
  expect(Object.keys(CHECKS).sort()).toEqual(Object.keys(EDICTS).sort());
});

test.each(Object.entries(EDICTS))('%s does what its text says, and pays its bonus', (id, edict) => {
  const arenaWithEdict = (options) => createEmptyArena({ edicts: [id], ...options });
  CHECKS[id]({ id, arenaWithEdict }, ...parseNumbersInText(edict.text));

  const arena = arenaWithEdict();
  arena.kill(arena.enemy('hound', 60, 20));
  expect(arena.view().hud.score).toBe(
    Math.round(getEnemyKind('hound').score * (1 + edict.scoreBonus)),
  );
});

test.each([
  ['taken', { type: 'confirm' }, 1],
  ['refused', { type: 'cancel' }, 0],
])('an edict is offered before Act II, and can be %s', (_, answer, count) => {
  const arena = createTestRun({ firstWave: WAVE.perAct });
  killWholeWave(arena);
  arena.until(() => arena.player.offer);
  arena.tick({ type: 'confirm' });
  expect(arena.player.offer.kind).toBe('edict');
  arena.tick(answer);
  expect(arena.view().hud.wave).toBe(WAVE.perAct + 1);
  expect(arena.view().hud.edicts).toHaveLength(count);
});
