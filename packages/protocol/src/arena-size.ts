/**
 * The arena's size in arena units. It does not depend on the window, so that scores, replays and
 * LAN games agree. In the smallest window a unit is one column wide and half a row tall.
 */
export const ARENA_SIZE = { width: 78, height: 40 } as const;

/** The smallest terminal window that the game can be played in. */
export const MIN_WINDOW_SIZE = { columns: 80, rows: 24 } as const;

export const isPlayableWindow = ({ columns, rows }: { columns: number; rows: number }): boolean =>
  columns >= MIN_WINDOW_SIZE.columns && rows >= MIN_WINDOW_SIZE.rows;
