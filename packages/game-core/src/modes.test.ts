import {
  createDailyRunOptions,
  DIFFICULTIES,
  getEdict,
  LAST_WAVE,
  MODES,
  getUpgradeKind,
} from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { countsForRecords } from './save-and-record-eligibility.ts';
import { createRun } from './state/create-run.ts';
import {
  DASH_ACTION,
  createEmptyArena,
  moveStartAction,
  UNREACHABLY_LARGE,
  moveStopAction,
  createTestRun,
  SPECIAL_ACTION,
  killWholeWave,
} from './testing/arena.ts';
import { summarizeRun } from './view/summary.ts';

test('after a victory the player may fight on, and a fall does not undo it', () => {
  const arena = createTestRun({ firstWave: LAST_WAVE });
  killWholeWave(arena);
  arena.until(() => arena.player.offer);
  arena.choose('fight-on');
  while (arena.player.offer) arena.tick({ type: 'confirm' });
  expect(arena.view().hud).toMatchObject({ wave: LAST_WAVE + 1, act: 'Endless' });

  arena.player.health = 1;
  arena.player.invulnerableTicks = 0;
  arena.enemyShot(arena.player.x, arena.player.y, 0);
  arena.until(() => arena.view().phase === 'over');
  expect(summarizeRun(arena.state)).toMatchObject({ outcome: 'won', killedBy: 'a stray shot' });
});

test('each endless wave has enemies, tougher than those of the wave before', () => {
  let before = 0;
  for (let firstWave = LAST_WAVE; firstWave <= 3 * LAST_WAVE; firstWave++) {
    const arena = createTestRun({ firstWave });
    const { maxHealth } = arena.enemy('hive', 60, 10);
    expect(arena.state.wave.spawnQueue.length).toBeGreaterThan(0);
    expect(maxHealth).toBeGreaterThan(before);
    before = maxHealth;
  }
});

test('each difficulty has tougher enemies, and scores more, than the one before', () => {
  const [easy, usual, hard] = Object.keys(DIFFICULTIES).map((difficulty) => {
    const arena = createEmptyArena({ difficulty });
    const hound = arena.enemy('hound', 60, 20);
    arena.kill(hound);
    return [hound.maxHealth, arena.view().hud.score];
  });
  for (const i of [0, 1]) {
    expect(usual[i]).toBeGreaterThan(easy[i]);
    expect(hard[i]).toBeGreaterThan(usual[i]);
  }
});

test('a Daily’s gladiator, edict and waves follow from its date', () => {
  const dailyOf = (day) => {
    const { player, state } = createTestRun(createDailyRunOptions(`2030-01-${day}`));
    return { gladiator: player.gladiator, edicts: state.edicts, spawnQueue: state.wave.spawnQueue };
  };
  const days = Array.from({ length: 20 }, (_, i) => dailyOf(10 + i));
  expect(dailyOf(10)).toEqual(days[0]);
  for (const { edicts } of days) expect(edicts).toHaveLength(MODES.daily.startingEdicts);
  for (const part of ['gladiator', 'edicts', 'spawnQueue'])
    expect(new Set(days.map((day) => JSON.stringify(day[part]))).size).toBeGreaterThan(2);
});

test('Blitz starts with a build that has no bargain, and offers nothing more', () => {
  const arena = createTestRun({ mode: 'blitz' });
  const { build } = arena.player;
  expect(build).toHaveLength(MODES.blitz.startingUpgrades);
  expect(build.filter((id) => getUpgradeKind(id).bargain)).toEqual([]);
  expect(arena.view().hud.secondsLeft).toBe(MODES.blitz.goal.ticks / TICKS_PER_SECOND);
  for (const next of [2, 3]) {
    killWholeWave(arena);
    arena.until(() => arena.view().hud.wave === next, 300);
  }
});

test.each([
  ['in a wave', (arena) => arena.wait(60)],
  ['between waves', killWholeWave],
])('Blitz is won as its clock runs out %s', (_, play) => {
  const arena = createTestRun({ mode: 'blitz' });
  const { ticks } = MODES.blitz.goal;
  play(arena);
  arena.player.invulnerableTicks = UNREACHABLY_LARGE;
  arena.state.tally.ticks = ticks - 5;
  arena.until(() => arena.view().phase === 'over');
  expect(summarizeRun(arena.state)).toMatchObject({ outcome: 'won', wave: 1, ticks });
});

test('Training waits for each lesson to be done, costs no health, and sets no record', () => {
  const arena = createTestRun({ mode: 'training' });
  const { state, player } = arena;
  const directionAt = (ticks) => (ticks % 40 < 20 ? 'left' : 'right');
  const isShotNear = () =>
    arena.shots('enemy').some(({ x, y }) => Math.abs(x - player.x) + Math.abs(y - player.y) < 4);
  const practice = {
    Move: (ticks) => [moveStopAction(directionAt(ticks + 20)), moveStartAction(directionAt(ticks))],
    Slant: (ticks) => [
      moveStopAction(directionAt(ticks + 20)),
      moveStartAction(directionAt(ticks)),
    ],
    Stop: (ticks) => (ticks % 10 === 0 ? [moveStartAction('up'), moveStopAction('up')] : []),
    Dash: () => [DASH_ACTION],
    Parry: () => (isShotNear() ? [DASH_ACTION] : []),
    Special: () => [SPECIAL_ACTION],
  };
  for (const [title, actionsAt] of Object.entries(practice)) {
    arena.tick(moveStopAction('left'), moveStopAction('right'));
    arena.until(() => arena.view().hud.banner?.title === title);
    arena.wait(300);
    expect(state.wave.stage, title).toBe('fighting');
    for (let ticks = 0; ticks < 1800 && state.wave.stage === 'fighting'; ticks++)
      arena.tick(...actionsAt(ticks));
    expect(state.wave.stage, title).not.toBe('fighting');
  }
  arena.until(() => arena.view().phase === 'over');
  expect(arena.eventsOf('hurt').length).toBeGreaterThan(0);
  expect(player.health).toBe(arena.view().players[0].maxHealth);
  expect(summarizeRun(state).outcome).toBe('won');
  expect(countsForRecords(state.options, summarizeRun(state))).toBe(false);
});

test('a Daily explains its edict as it starts', () => {
  const state = createRun(createDailyRunOptions('2026-03-01'));
  expect(state.ui.message.text).toBe(`Daily: ${getEdict(state.edicts[0]).text}`);
});
