/**
 * An export is a generator of steps, whose bytes make the file when they are joined. Each step is
 * short, so that the game can run a few in a tick, and stop between any two.
 */
export interface ExportStep {
  /** It may be empty. */
  bytes: Uint8Array;
  /** From 0 to 1. */
  progress: number;
}
