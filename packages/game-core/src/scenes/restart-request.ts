import type { SceneRequest, RunOptions } from '@void-gladiator/protocol';

/** Starts another run with the same options and a new seed. A Daily keeps its seed. */
export const restartRequest = (options: RunOptions): SceneRequest => ({
  type: 'start_run',
  options: { ...options, seed: options.mode === 'daily' ? options.seed : null },
});
