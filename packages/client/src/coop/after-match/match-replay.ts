import type { ReplayStatus } from '@void-gladiator/game-core/coop';
import type { RunLoader } from '../../replays/run-actions.ts';
import type { CoopContext } from '../coop-flow.ts';

/** A finished match's replay, as game over offers it. */
export interface MatchReplay {
  status(): ReplayStatus;
  load: RunLoader;
}

/** Names the replay's file when the program ends, for `verify` and `export`. */
export function nameReplayOnExit(path: string, { platform, setExitMessage }: CoopContext): void {
  setExitMessage(`The last match's replay is ${platform.storage.displayName(path)}`);
}
