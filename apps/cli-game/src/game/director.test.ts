import { DEFAULT_RUN } from '@void-gladiator/content';
import { expect, test, vi } from 'vitest';
import { openSaves } from '../saves.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { createDirector } from './director.ts';
import { createRunKeeper } from './run-keeper.ts';

const startRun = (options = {}) => ({
  type: 'start_run',
  options: { ...DEFAULT_RUN, seed: 'sand', ...options },
});

function game(opening) {
  const saves = openSaves(scratchFolder());
  const runs = createRunKeeper(saves.store);
  const director = createDirector(opening, { saves, runs, quit: vi.fn() });
  const frame = () => director.scene().project();

  /** Stands still, and takes whatever is offered. */
  function playUntil(isDone) {
    for (let tick = 0; !isDone(frame()); tick++) {
      expect(tick).toBeLessThan(30_000);
      const ui = frame().arena.view.phase === 'choice' ? [{ type: 'confirm' }] : [];
      director.scene().update({ actions: [], ui, quietMs: 10_000 }).forEach(director.carryOut);
    }
  }
  return { director, runs, frame, playUntil, stored: () => saves.store.records().recent };
}

const hasScored = ({ arena }) => arena.view.hud.score > 0;
const isGameOver = ({ screen }) => screen?.title === 'Game over';

test('a fall is stored once, and its score is then the best on the title', () => {
  const { director, runs, frame, playUntil, stored } = game(startRun());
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
  ['the shell', ({ runs }) => runs.end()],
])('a run that is left for %s is stored as quit', (_, leave) => {
  const played = game(startRun());
  played.playUntil(hasScored);
  leave(played);
  expect(played.stored()).toMatchObject([{ outcome: 'quit', seed: 'sand' }]);
});

test('a run that is left with no score in its first wave is not stored', () => {
  const { runs, stored } = game(startRun());
  runs.end();
  expect(stored()).toEqual([]);
});

test('practice is not stored', () => {
  const { playUntil, stored } = game(startRun({ firstWave: 3 }));
  playUntil(isGameOver);
  expect(stored()).toEqual([]);
});

test('runs with no seed get fresh ones', () => {
  const { runs } = game({ type: 'show_title' });
  const seeds = [1, 2, 3].map(() => runs.start({ ...DEFAULT_RUN, seed: null }).options.seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
});
