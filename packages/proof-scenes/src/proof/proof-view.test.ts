import { expect, test } from 'vitest';
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { createAnimatedProofSession } from './animated-session.ts';
import { createProofView } from './proof-view.ts';

/** The View of a built-in proof after each move of its solution. */
function viewsOf(packId, levelIndex, hint = null) {
  const pack = loadBuiltInPacks().find(({ id }) => id === packId);
  const level = pack.levels.at(levelIndex);
  const session = createAnimatedProofSession(level);
  return level.solution.map((move) => {
    session.play(move);
    return createProofView({
      pack,
      level,
      session,
      hint,
      best: null,
      hoveredCell: null,
      keyHints: [],
    });
  });
}

test('with no YOU and a thing still moving, the player is offered a wait', () => {
  expect(viewsOf('clockwork', -1).at(-2).message.text).toContain('Space waits');
});

test('an open hint does not hide that nothing is YOU', () => {
  expect(viewsOf('clockwork', -1, { step: 'riddle' }).at(-2).message.text).toMatch(
    /^Nothing is YOU.*undoes\. \w/,
  );
});

test('the side panel says what a frail thing leaves', () => {
  expect(viewsOf('thin-ice', 0)[0].side.at(-1).text).toBe('ICE leaves WATER');
});

test('the tiles are laid out once for each turn, and not on every tick', () => {
  const [pack] = loadBuiltInPacks();
  const [level] = pack.levels;
  const session = createAnimatedProofSession(level);
  const view = () => createProofView({ pack, level, session, best: null, keyHints: [] });
  const start = view();
  session.tick();
  expect(view().tiles).toBe(start.tiles);
  expect(view().ageTicks).toBe(1);
  session.play(level.solution[0]);
  expect(view().tiles).not.toEqual(start.tiles);
  session.undo();
  expect(view().tiles).toEqual(start.tiles);
});
