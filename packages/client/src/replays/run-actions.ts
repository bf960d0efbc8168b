import type { RecordedRun } from '@void-gladiator/replay';
import type { ScreenAction } from '@void-gladiator/ui';
import type { Services } from '../services.ts';

/** Reads the run when an action needs it. It throws a `ReplayError` if there is nothing to read. */
export type RunLoader = () => RecordedRun;

/** What game over, Records and the replay viewer offer to do with a run. Each loads on demand. */
export const listRunActions = (_services: Services, _loadRun: RunLoader): ScreenAction[] => [];
