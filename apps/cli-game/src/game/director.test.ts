import { DEFAULT_RUN } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { openGame } from '../testing/game.ts';
import { scratchFolder } from '../testing/scratch.ts';

const startRun = (options = {}) => ({
  type: 'start_run',
  options: { ...DEFAULT_RUN, seed: 'sand', ...options },
});

const hasScored = ({ arena }) => arena.view.hud.score > 0;
const isGameOver = ({ screen }) => screen?.title === 'Game over';

test('a fall is stored once, and its score is then the best on the title', () => {
  const { director, runs, frame, playUntil, stored } = openGame(startRun());
  playUntil(isGameOver);
  const { score } = frame().arena.view.hud;
  director.carryOut({ type: 'show_title' });
  runs.end();
  expect(stored()).toMatchObject([{ outcome: 'fell', seed: 'sand', score }]);
  expect(JSON.stringify(frame().screen)).toContain(score.toLocaleString('en-US'));
});

test.each([
  ['the title', ({ director }) => director.carryOut({ type: 'show_title' })],
  ['a new run', ({ director }) => director.carryOut(startRun({ seed: 'other' }))],
  ['the shell', ({ runs }) => runs.leave()],
])('a run that is left for %s is stored as quit', (_, leave) => {
  const played = openGame(startRun());
  played.playUntil(hasScored);
  leave(played);
  expect(played.stored()).toMatchObject([{ outcome: 'quit', seed: 'sand' }]);
});

test('a run that is left with no score in its first wave is not stored', () => {
  const { runs, stored } = openGame(startRun());
  runs.end();
  expect(stored()).toEqual([]);
});

test('practice is not stored', () => {
  const { playUntil, stored } = openGame(startRun({ firstWave: 3 }));
  playUntil(isGameOver);
  expect(stored()).toEqual([]);
});

test('runs with no seed get fresh ones', () => {
  const { runs } = openGame({ type: 'show_title' });
  const seeds = [1, 2, 3].map(() => runs.start({ ...DEFAULT_RUN, seed: null }).options.seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
});

test('a run is slowed if any of it was fought below full speed, and only then', () => {
  const { director, runs, send, setSpeed, playUntil, stored } = openGame(startRun());
  setSpeed(70);
  send();
  setSpeed(100);
  playUntil(hasScored);
  director.carryOut(startRun());
  playUntil(hasScored);
  send({ type: 'back' });
  setSpeed(70);
  send();
  runs.end();
  expect(stored().map(({ slowed }) => slowed)).toEqual([false, true]);
});

test('help opens over a paused run, knows its enemies, and leaves it as it was', () => {
  const { director, send, click, frame, text, playUntil } = openGame(startRun());
  playUntil(hasScored);
  send({ type: 'back' });
  const paused = frame();
  director.carryOut({ type: 'open', screen: 'help' });
  click('tab:Enemies');
  expect(text()).toContain('Mite');
  expect(text()).not.toContain('Colossus');
  send({ type: 'cancel' });
  expect(frame()).toEqual(paused);
});

test.each([{ mode: 'training' }, { firstWave: 3 }])(
  'after %j the title no longer suggests Training, and help remembers who was met',
  (options) => {
    const folder = scratchFolder();
    expect(openGame({ type: 'show_title' }, folder).text()).toContain('Training takes a minute');
    const first = openGame({ type: 'show_title' }, folder);
    const match = first.runs.start(startRun(options).options);
    for (let tick = 0; tick < 3000 && match.summary().met.length === 0; tick++) {
      const type = tick % 40 < 20 ? 'move_start' : 'move_stop';
      match.advance([{ type, direction: tick % 80 < 40 ? 'left' : 'right', player: 0 }]);
    }
    first.runs.end();

    const next = openGame({ type: 'show_title' }, folder);
    expect(next.text()).not.toContain('Training takes a minute');
    expect(next.runs.met()).toEqual(match.summary().met);
  },
);

test('the title offers the last choice again, but not a Daily’s gladiator', () => {
  const folder = scratchFolder();
  const first = openGame(startRun({ gladiators: ['thraex'], difficulty: 'legend' }), folder);
  first.playUntil(hasScored);
  first.director.carryOut(startRun({ mode: 'daily' }));
  first.playUntil(hasScored);
  first.director.carryOut({ type: 'show_title' });
  expect(first.text()).toMatch(/Thraex.*Legend/);
  expect(openGame({ type: 'show_title' }, folder).text()).toMatch(/Thraex.*Legend/);
});

test('the bot behind the title scores, and sets no record', () => {
  const { runs, playUntil, stored } = openGame({ type: 'show_title' });
  playUntil(hasScored);
  runs.end();
  expect([stored(), runs.met()]).toEqual([[], []]);
});

test.each([{ motion: 'reduced' }, { effects: 'light' }])('with %j the title is still', (choice) => {
  const { settings, send, frame } = openGame({ type: 'show_title' });
  settings.change({ ...settings.current(), ...choice });
  const before = frame();
  send();
  expect(frame()).toEqual(before);
});
