import type { RecordedRun } from '@void-gladiator/replay';
import type { ScreenAction } from '@void-gladiator/ui';
import { raceAction } from '../ghosts/race-actions.ts';
import { exportAction } from '../exports/export-action.ts';
import type { Services } from '../services.ts';

/** Reads the run when an action needs it. It throws a `ReplayError` if there is nothing to read. */
export type RunLoader = () => RecordedRun;

/** What Records and the replay viewer offer to do with a run. `playhead` is the viewer's frame. */
export const listRunActions = (
  services: Services,
  loadRun: RunLoader,
  playhead?: number,
): ScreenAction[] => [exportAction(services, loadRun, playhead), raceAction(services, loadRun)];
