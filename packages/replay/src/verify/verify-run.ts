// Verifies each sitting of a run, and that each one goes on from where the one before it stopped.
import type { Checkpoint, RunStart } from '@void-gladiator/protocol';
import isEqual from 'fast-deep-equal';
import type { Replay } from '../parse-replay.ts';
import type { RecordedRun } from '../run-file/parse-run-file.ts';
import { addSpeedReports } from './speed-report.ts';
import {
  verifyReplay,
  type CheckedRange,
  type ReplaySimulation,
  type ReplayVerdict,
  type SimulatedMatch,
} from './verify-replay.ts';

/** What is kept of a sitting once it has been simulated. */
export interface CheckedSitting {
  start: RunStart;
  verdict: ReplayVerdict;
  /** The hash of its last state, which two sittings share only if they hold the same fight. */
  endHash: string | null;
  /** Whether no play came before it. A run may have been saved and left before its first tick. */
  startsRun: boolean;
  /** The saves that the next sitting may start from. There are none once the run has ended. */
  saves: Checkpoint[];
}

/** `verify --json` prints these fields, so their names are fixed. */
export type RunVerdict = (
  | ReplayVerdict
  /** A sitting does not start from the save that the one before it left. */
  | { type: 'not_joined' }
) & {
  sittings: number;
  /** The sitting at fault, counted from 1, or `null` if none is. */
  failedSitting: number | null;
};

/** `onFrame` is told how many of the run's frames have been checked. */
export function checkSittings(
  { sittings }: RecordedRun,
  simulation: ReplaySimulation,
  onFrame?: (index: number) => void,
): CheckedSitting[] {
  let framesBefore = 0;
  return sittings.map((replay) => {
    const checked = checkSitting(replay, simulation, (index) => onFrame?.(framesBefore + index));
    framesBefore += replay.length;
    return checked;
  });
}

function checkSitting(
  replay: Replay,
  simulation: ReplaySimulation,
  onFrame: (index: number) => void,
): CheckedSitting {
  const {
    header: { start },
    endHash,
  } = replay;
  let match: SimulatedMatch | undefined;
  const createMatch: ReplaySimulation['createMatch'] = (options, checkpoint) =>
    (match = simulation.createMatch(options, checkpoint));
  const verdict = verifyReplay(replay, { ...simulation, createMatch }, onFrame);
  if (!holdsSoFar(verdict))
    return { start, verdict, endHash, startsRun: !start.checkpoint, saves: [] };

  /** A run that is continued and left before its first tick is saved again, and leaves no replay. */
  function listSaves(save: Checkpoint | null | undefined): Checkpoint[] {
    const savedAgain = save && simulation.createMatch(start.options, save).checkpoint();
    return save && savedAgain ? [save, savedAgain] : [];
  }
  const firstSaves = listSaves(simulation.createMatch(start.options, null).checkpoint());
  const startsRun = [null, ...firstSaves].some((save) => isEqual(save, start.checkpoint));
  return { start, verdict, endHash, startsRun, saves: listSaves(match?.checkpoint()) };
}

type HeldVerdict = Extract<ReplayVerdict, CheckedRange>;

/** A game that was killed leaves a replay with no end, and a save that can be continued. */
const holdsSoFar = (verdict: ReplayVerdict): verdict is HeldVerdict =>
  verdict.type === 'verified' || verdict.type === 'incomplete';

export const continuesFrom = (earlier: CheckedSitting, { start }: CheckedSitting): boolean =>
  isEqual(earlier.start.options, start.options) &&
  earlier.saves.some((save) => isEqual(save, start.checkpoint));

/**
 * The verdict on the whole run: that of its first faulty sitting, or else of its last one with the
 * figures of them all. `checked` must not be empty.
 */
export function judgeRun(checked: readonly CheckedSitting[], isCutShort: boolean): RunVerdict {
  const sittings = checked.length;
  const ranges: HeldVerdict[] = [];
  for (const [index, sitting] of checked.entries()) {
    const failure = { sittings, failedSitting: index + 1 };
    const earlier = checked[index - 1];
    if (!holdsSoFar(sitting.verdict)) return { ...sitting.verdict, ...failure };
    if (earlier && !continuesFrom(earlier, sitting)) return { type: 'not_joined', ...failure };
    ranges.push(sitting.verdict);
  }
  const whole = ranges.reduce((before, range) => ({
    ...before,
    type: range.type,
    ticks: before.ticks + range.ticks,
    summary: range.summary,
    ...addSpeedReports(before, range),
  }));
  return { ...whole, type: isCutShort ? 'incomplete' : whole.type, sittings, failedSitting: null };
}

export const verifyRun = (
  run: RecordedRun,
  simulation: ReplaySimulation,
  onFrame?: (index: number) => void,
): RunVerdict => judgeRun(checkSittings(run, simulation, onFrame), run.isCutShort);
