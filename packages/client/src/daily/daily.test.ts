// The Daily's tries, streak and calendar, as a player meets them.
import { createDailyRunOptions } from '@void-gladiator/content';
import { createMemoryDisk, createRunRecord } from '@void-gladiator/persistence/testing';
import { expect, test, vi } from 'vitest';
import { openGame } from '../testing/router-driver.ts';

const TITLE = { type: 'show_title' };
const startDaily = (day) => ({ type: 'start_run', options: createDailyRunOptions(day) });
const step = (direction) => ({ type: 'step', direction });

/** Games on one data folder, with a date that the test sets. */
function createComputer(time = '2026-03-01T12:00Z') {
  const disk = createMemoryDisk();
  const computer = {
    time,
    open: (request = TITLE) => openGame(request, disk, { now: () => new Date(computer.time) }),
    playOn(...days) {
      for (const day of days) {
        computer.time = `${day}T12:00Z`;
        endRun(computer.open(startDaily(day)));
      }
    },
  };
  return computer;
}

function endRun(game) {
  game.router.handle({ type: 'finish_run' });
  return game.text();
}

function readDailyEntry(game) {
  game.send({ type: 'hover', region: 'daily' });
  return game.text();
}

async function openCalendar(game) {
  game.click('records');
  await vi.dynamicImportSettled();
  game.click('tab:Daily');
}

const calendarOf = (game) => game.frame().screen.blocks.at(-1).left[0];
const markOn = (game, number) =>
  calendarOf(game)
    .weeks.flat()
    .find((day) => day?.number === number).mark?.kind;

test('the first try is told from the retries', () => {
  const game = createComputer().open(startDaily('2026-03-01'));
  expect(endRun(game)).toContain('"First try · 1-day streak"');
  game.router.handle(startDaily('2026-03-01'));
  expect(endRun(game)).toContain('"Retry 1 · 1-day streak"');
});

test.each([
  ['is restarted', (game) => game.router.handle(startDaily('2026-03-01')), 2],
  ['is left', (game) => game.router.handle(TITLE), 1],
  ['is killed', (game) => game.platform.storage.exit(), 1],
  ['is still played in another game', () => {}, 1],
])('a try counts though it %s before its first tick', (_, interrupt, retry) => {
  const computer = createComputer();
  interrupt(computer.open(startDaily('2026-03-01')));
  expect(endRun(computer.open(startDaily('2026-03-01')))).toContain(`Retry ${retry}`);
});

test('a saved try is the same try when it is continued, after a retry and after midnight', () => {
  const computer = createComputer();
  const game = computer.open(startDaily('2026-03-01'));
  game.router.handle(TITLE);
  const [{ id }] = game.saved();
  computer.playOn('2026-03-01');
  computer.time = '2026-03-02T09:00Z';
  expect(endRun(computer.open({ type: 'continue_run', id }))).toContain('"First try · 1-day');
  expect(readDailyEntry(computer.open())).toContain('not played yet · 1-day streak');
});

test('game over says that a retry is late, from midnight on', () => {
  const computer = createComputer('2026-03-01T23:59Z');
  const game = computer.open(startDaily('2026-03-01'));
  expect(endRun(game)).toContain('"Retry"');
  computer.time = '2026-03-02T00:00Z';
  expect(game.text()).toContain('"Retry (late)"');
});

test.each([
  ['2026-03-02T00:40:00Z', 'not played yet · 1-day streak'],
  ['2026-03-02T09:00:00Z', 'not played yet"'],
])('a try that only the records hold, and that ended at %s, gives: %s', (endedAt, shown) => {
  const computer = createComputer('2026-03-02T12:00Z');
  const record = createRunRecord('run', { mode: 'daily', seed: 'daily-2026-03-01', endedAt });
  computer.open().services.store.addRun(record);
  expect(readDailyEntry(computer.open())).toContain(shown);
});

test('a past day is played late, and does not mend the streak', () => {
  const computer = createComputer();
  computer.playOn('2026-03-01', '2026-03-03');
  const shown = endRun(computer.open(startDaily('2026-03-02')));
  expect(shown).toContain('"First try · played late · 1-day streak"');
});

test('the title says the streak and whether today is played, and follows midnight', () => {
  const computer = createComputer();
  computer.playOn('2026-02-28', '2026-03-01', '2026-03-01');
  const game = computer.open();
  expect(readDailyEntry(game)).toContain('played, 2 tries · 2-day streak');
  computer.time = '2026-03-02T23:59Z';
  expect(readDailyEntry(game)).toMatch(/Not played. Streak:\s2.*not played yet · 2-day streak/);
  computer.time = '2026-03-03T00:00Z';
  expect(readDailyEntry(game)).not.toMatch(/streak/i);
  game.click('daily');
  expect(game.runs.currentOptions().seed).toBe('daily-2026-03-03');
});

test('a clock that is set back and then corrected loses nothing', () => {
  const computer = createComputer();
  computer.playOn('2026-03-01', '2026-03-02', '2001-01-01', '2026-03-03');
  expect(readDailyEntry(computer.open())).toContain('3-day streak');
});

test('the Dailies in an earlier release’s records count, even once the records have dropped them', () => {
  const computer = createComputer();
  const { store } = computer.open().services;
  const addDaily = (id, day, score) =>
    store.addRun(
      createRunRecord(id, {
        mode: 'daily',
        seed: `daily-${day}`,
        endedAt: `${day}T10:00:00Z`,
        score,
      }),
    );
  addDaily('a', '2026-02-27', 900);
  addDaily('b', '2026-02-28', 10);
  addDaily('c', '2026-03-01', 20);
  computer.open();
  for (let run = 0; run < 50; run++) store.addRun(createRunRecord(`later-${run}`));
  expect(endRun(computer.open(startDaily('2026-03-01')))).toContain('Retry 1 · 3-day streak');
});

test('the calendar has the score that a killed first try had saved, and the best', async () => {
  const computer = createComputer();
  const playAndKill = (isDone) => {
    const game = computer.open(startDaily('2026-03-01'));
    game.playUntil(({ arena }) => isDone(arena.view));
    game.platform.storage.exit();
    return game.frame().arena.view.hud.score.toLocaleString('en-US');
  };
  const first = playAndKill(({ hud }) => hud.wave === 2);
  const best = playAndKill(({ phase }) => phase === 'over');
  expect(best).not.toBe(first);
  const game = computer.open();
  await openCalendar(game);
  expect(game.text()).toContain(`"First try","value":"${first} · wave 2"`);
  expect(game.text()).toContain(`"Best","value":"${best} · wave`);
});

test('the calendar’s keys reach earlier months and no later day, and play the selected day', async () => {
  const computer = createComputer();
  computer.playOn('2026-02-21', '2026-03-01');
  endRun(computer.open(startDaily('2026-02-22')));
  const game = computer.open();
  await openCalendar(game);
  game.send(step('down'), step('down'), step('right'));
  expect(calendarOf(game)).toMatchObject({ selected: 'day:2026-03-01', nextMonthId: null });
  expect(calendarOf(game).weeks[0].map((day) => day?.number ?? 0)).toEqual([0, 0, 0, 0, 0, 0, 1]);
  game.send(step('up'), step('left'), step('left'));
  expect(calendarOf(game).month).toBe('February 2026');
  expect([20, 21, 22].map((day) => markOn(game, day))).toEqual([undefined, 'played', 'late']);
  game.send({ type: 'confirm' });
  expect(game.runs.currentOptions()).toEqual(createDailyRunOptions('2026-02-20'));
});

test('a click selects a month or a day, and cancel gives the keys back to the tabs', async () => {
  const game = createComputer().open();
  await openCalendar(game);
  game.click(calendarOf(game).previousMonthId);
  game.click('day:2026-02-03');
  game.send({ type: 'hover', region: 'day:2026-02-04' });
  expect(game.text()).toContain('Tuesday 3 February 2026');
  game.send(step('up'), { type: 'cancel' }, step('right'));
  expect(game.frame().screen.blocks[0].selected).toBe(0);
});
