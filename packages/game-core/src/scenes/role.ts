/** What the player at this terminal is to the run, which decides whom their pause stops. */
export type Role =
  | { kind: 'solo' }
  | { kind: 'host'; setPaused(paused: boolean): void }
  /** A spectator is a guest too. `isPaused` tells whether the host has paused. */
  | { kind: 'guest'; isPaused(): boolean };

export const SOLO: Role = { kind: 'solo' };
