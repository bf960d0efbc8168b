import { expect, test } from 'vitest';
import { HINT_REPLAY_LIMIT_MS, HINT_SEARCH_LIMIT_MS } from '../../search-limits.ts';
import {
  buildPack,
  createLibraryWith,
  openSelectedProof,
  WALK,
} from '../../testing/proof-player.ts';

/** Each step of a hint's work takes 10 ms by this game's clock. */
function openSlowly(level) {
  let nowMs = 0;
  const library = createLibraryWith(buildPack('test', [level]));
  const game = openSelectedProof({ ...library, nowMs: () => (nowMs += 10) });

  /** Presses H. The clock is also read once at the start of each slice of two steps. */
  function hint() {
    const startMs = nowMs;
    const text = game.hint();
    expect(((nowMs - startMs) * 2) / 3).toBeLessThan(
      2 * (HINT_SEARCH_LIMIT_MS + HINT_REPLAY_LIMIT_MS),
    );
    return text;
  }
  return { ...game, hint };
}

test('a very long recorded solution does not hold up a hint', () => {
  const game = openSlowly({ ...WALK, solution: `${'w'.repeat(9997)}rrr` });
  expect(game.hint()).toContain('No rule has to change.');
  expect(game.hint()).toContain('Move right. This way wins in 3 moves.');
});

test('a very long attempt does not hold up a hint', () => {
  const game = openSlowly(WALK);
  game.play(`${'w'.repeat(1000)}u`);
  expect(game.hint()).toContain('Restore the rule HERO IS YOU.');
  expect(game.hint()).toMatch(/This position is lost.*Press Enter to undo/);
});

/** With no solution to follow, the hint reads the player's moves. */
const UNWINNABLE = { solution: undefined, rows: WALK.rows.map((row) => row.replace('f', '.')) };

// A step up and its undo change the rules, which hides the hint without going on to the next.
test.each([
  ['solution', { solution: `${'w'.repeat(300)}rrr` }, '', 'No rule has to change.'],
  ['attempt', UNWINNABLE, 'w'.repeat(200), 'Form the rule WALL IS STOP.'],
])(
  'a later press goes on reading a long %s where the last one stopped',
  (_, fields, moves, answer) => {
    const game = openSlowly({ ...WALK, mustForm: ['wall is stop'], ...fields });
    game.play(moves);
    const answers = Array.from({ length: 5 }, () => {
      const text = game.hint();
      game.play('u');
      game.press('cancel');
      return text;
    });
    expect(answers[0]).not.toContain(answer);
    expect(answers.at(-1)).toContain(answer);
  },
);
