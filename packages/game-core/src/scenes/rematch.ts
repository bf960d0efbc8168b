import type { SceneRequest, RunOptions } from '@void-gladiator/protocol';

/** The same kind of run with a fresh seed. A Daily keeps the day's. */
export const rematch = (options: RunOptions): SceneRequest => ({
  type: 'start_run',
  options: { ...options, seed: options.mode === 'daily' ? options.seed : null },
});
