import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import { vi } from 'vitest';
import { advanceOneTick } from './memory-terminal-game.ts';
import { KEYS } from './random-moves.ts';
import { screenName } from './screen-name.ts';

/** Long enough for a lone Esc to be decoded. */
const TICKS_PER_MOVE = 3;
/** Long enough for a menu that opened during a fight to accept a choice. */
export const GUARD_TICKS = 30;
const MAX_LEAVING_MOVES = 200;

export const screenOf = (game) => screenName(game.frame());

/** The most ticks that some moves can take. */
export const countTicks = (moves) =>
  moves.reduce((sum, { waitTicks = TICKS_PER_MOVE }) => sum + waitTicks, 0);

/** Makes a move, and then waits for `waitTicks`, or until the screen is the one named `until`. */
export async function perform(games, move) {
  const { player = 0, bytes, size, waitTicks = TICKS_PER_MOVE, until } = move;
  const game = games[player];
  if (size) game.resize(size);
  if (bytes) game.send(bytes);
  for (let tick = 0; tick < waitTicks && screenOf(game) !== until; tick++) {
    await advanceOneTick(games);
  }
  await vi.dynamicImportSettled();
  // A window that is too small ignores most input, so it does not stay that way.
  if (size && (size.columns < MIN_WINDOW_SIZE.columns || size.rows < MIN_WINDOW_SIZE.rows)) {
    game.paint();
    await perform(games, { player, size: MIN_WINDOW_SIZE });
  }
}

/**
 * Throws unless Esc, Up and Enter lead to the title or out of the game. On each screen it tries Esc
 * twice, then the last entry, then Esc twice, then the entry before, and so on.
 */
export async function leaveToTitle(games, player) {
  const attempts = new Map();
  await perform(games, { player, waitTicks: GUARD_TICKS });
  for (let move = 0; move < MAX_LEAVING_MOVES; move++) {
    const screen = screenOf(games[player]);
    if (screen === null || screen === 'Title') return;
    const attempt = (attempts.get(screen) ?? 0) + 1;
    attempts.set(screen, attempt);
    // An entry that asks "Are you sure?" is chosen twice.
    const bytes = attempt % 3 ? KEYS.escape : KEYS.up.repeat(attempt / 3) + KEYS.enter.repeat(2);
    await perform(games, { player, bytes, waitTicks: GUARD_TICKS });
  }
  throw new Error(`There is no way out of: ${[...attempts.keys()].join(', ')}`);
}
