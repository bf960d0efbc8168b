import type { VersionedFiles } from '../versioned-files.ts';
import { findRunsToKeep, RUN_RECORD_FORMAT, type RunRecord } from './records.ts';
import { openResultLog, type ResultLog } from './result-log.ts';

export const RUN_LOG_FOLDER = 'runs';

/** The log of solo runs. It is read at once, so that the title can tell of a damaged file. */
export function openRunLog(files: VersionedFiles, freshId: () => string): ResultLog<RunRecord> {
  const log = openResultLog(files, freshId, {
    folder: RUN_LOG_FOLDER,
    format: RUN_RECORD_FORMAT,
    findKept: findRunsToKeep,
  });
  log.history();
  return log;
}
