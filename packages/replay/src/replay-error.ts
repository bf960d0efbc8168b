/** Thrown when a replay has nothing that can be watched. The message is written for the player. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}
