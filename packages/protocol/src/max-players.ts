/** The maximum number of players in a co-op run. */
export const MAX_PLAYERS = 4;
