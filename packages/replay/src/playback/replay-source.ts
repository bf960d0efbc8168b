import type { Looks, View } from '@void-gladiator/protocol';
import type { Replay } from '../parse-replay.ts';
import type { RecordedRun } from '../run-file/parse-run-file.ts';
import type { TimelineMark } from '../timeline-marks.ts';

/**
 * What the replay viewer plays: one replay, or several joined. Positions are frame indexes, with one
 * frame for each tick. The source gets shorter if a requested frame turns out to be damaged.
 */
export interface ReplaySource {
  /** Returns the number of frames, which is at least 1. */
  length(): number;
  /** Returns false if the recording stops before its run ended. */
  isComplete(): boolean;
  /** Returns the frames at which a wave starts, in order. */
  waveStarts(): readonly number[];
  /** Returns the frames at which a player is hurt, in order. */
  hits(): readonly number[];
  viewAt(index: number): View;
  looksAt(index: number): Looks;
}

export function createReplaySource(replay: Replay): ReplaySource {
  const findMarkedFrames = (kind: TimelineMark['kind']): number[] =>
    replay.marks.filter((mark) => mark.kind === kind).map(({ index }) => index);
  return {
    length: () => replay.length,
    isComplete: () => replay.isComplete,
    waveStarts: () => findMarkedFrames('wave'),
    hits: () => findMarkedFrames('hit'),
    viewAt: replay.viewAt,
    looksAt: () => replay.header.looks,
  };
}

/** Plays `first` and then `second`. A continued run has several files, which are watched as one. */
export function joinReplaySources(first: ReplaySource, second: ReplaySource): ReplaySource {
  const afterFirst = (index: number): number => index + first.length();
  return {
    length: () => afterFirst(second.length()),
    isComplete: second.isComplete,
    waveStarts: () => [...first.waveStarts(), ...second.waveStarts().map(afterFirst)],
    hits: () => [...first.hits(), ...second.hits().map(afterFirst)],
    viewAt: (index) =>
      index < first.length() ? first.viewAt(index) : second.viewAt(index - first.length()),
    looksAt: (index) =>
      index < first.length() ? first.looksAt(index) : second.looksAt(index - first.length()),
  };
}

/** Plays all of a run's sittings as one. */
export function createRunSource({ sittings, isCutShort }: RecordedRun): ReplaySource {
  const source = sittings.map(createReplaySource).reduce(joinReplaySources);
  return isCutShort ? { ...source, isComplete: () => false } : source;
}
