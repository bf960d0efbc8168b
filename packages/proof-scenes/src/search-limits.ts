// The limits of the searches that run behind a screen: a hint's, and the Workshop's solver.

/** A search runs for this long in each tick, which is about half of it. */
export const SEARCH_SLICE_MS = 16;
export const MAX_SEARCH_STATES = 1_000_000;

/** The time for finding a way to win. The player waits about twice as long as a hint's limits. */
export const HINT_SEARCH_LIMIT_MS = 2500;
/** The time for playing through moves that are known already: a solution's, or the player's. */
export const HINT_REPLAY_LIMIT_MS = 1000;
/** The time that the rule hint spends on finding out whether the position is lost. */
export const HINT_LOST_CHECK_LIMIT_MS = 250;
