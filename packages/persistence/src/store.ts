import { openFolder } from './folder.ts';
import { contestOf, type Records, recordsOf, type RunRecord } from './records.ts';
import { REPEAT_TIMING_FORMAT, type RepeatTiming } from './repeat-timing.ts';
import { openRunLog } from './run-log.ts';
import { openSingleFile } from './single-file.ts';

export interface Store {
  /** Looks at the folder each time, to take in other games' runs: not a call for every frame. */
  records(): Records;
  /** Replaces the line of a run with the same id. Says which bests the run now holds. */
  addRun(run: RunRecord): { bestScore: boolean; bestWave: boolean };
  repeatTiming(): RepeatTiming | null;
  saveRepeatTiming(timing: RepeatTiming): void;
}

/** Each problem reaches `notify` once, perhaps before this returns, and the store carries on. */
export function openStore(folderPath: string, notify: (notice: string) => void): Store {
  const folder = openFolder(folderPath, notify);
  const runs = openRunLog(folder);
  const timing = openSingleFile(folder, 'repeat-timing.json', REPEAT_TIMING_FORMAT);
  const records = (): Records => recordsOf(runs.history());
  return {
    records,
    addRun(run) {
      runs.append(run);
      const best = records().bests.find((each) => contestOf(each) === contestOf(run));
      return {
        bestScore: best?.scoreRun === run.id && best.score === run.score,
        bestWave: best?.waveRun === run.id && best.wave === run.wave,
      };
    },
    repeatTiming: timing.load,
    saveRepeatTiming: timing.save,
  };
}
