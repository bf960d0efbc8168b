import type { RunOptions } from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import type { ScreenAction } from '@void-gladiator/ui';
import { raceActions } from '../ghosts/race-action.ts';
import type { Services } from '../services.ts';

/** Reads the run when an action needs it. It throws a `ReplayError` if there is nothing to read. */
export type RunLoader = () => RecordedRun;

/**
 * What game over, Records and the replay viewer offer to do with a run. Each loads on demand.
 * `ended` is given at game over, and holds the run's options.
 */
export const listRunActions = (
  services: Services,
  loadRun: RunLoader,
  ended?: RunOptions,
): ScreenAction[] => [...raceActions(services, loadRun, ended)];
