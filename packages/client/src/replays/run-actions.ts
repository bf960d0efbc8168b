import type { RunOptions } from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import type { ScreenAction } from '@void-gladiator/ui';
import { raceActions } from '../ghosts/race-action.ts';
import { exportAction } from '../exports/export-action.ts';
import type { Services } from '../services.ts';

/** Reads the run when an action needs it. It throws a `ReplayError` if there is nothing to read. */
export type RunLoader = () => RecordedRun;

/** What only some screens know of a run. */
interface RunContext {
  /** In the replay viewer, the frame that is showing. */
  playhead?: number;
  /** At game over, the options of the run that ended. */
  ended?: RunOptions;
}

/** What game over, Records and the replay viewer offer to do with a run. Each loads on demand. */
export const listRunActions = (
  services: Services,
  loadRun: RunLoader,
  { playhead, ended }: RunContext = {},
): ScreenAction[] => [
  exportAction(services, loadRun, playhead),
  ...raceActions(services, loadRun, ended),
];
