import type { Looks, View } from '@void-gladiator/protocol';
import type { Replay } from '../parse-replay.ts';
import type { RecordedRun } from '../run-file/parse-run-file.ts';
import type { TimelineMark } from '../timeline-marks.ts';

/**
 * What the replay viewer plays: all of a run's sittings, one after another. Positions are frame indexes, with one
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

export function createRunSource({ sittings, isCutShort }: RecordedRun): ReplaySource {
  /** An index past the end is in the last sitting. */
  function locate(index: number): { sitting: Replay; frame: number } {
    let [sitting] = sittings;
    let frame = index;
    for (const next of sittings.slice(1)) {
      if (frame < sitting.length) break;
      frame -= sitting.length;
      sitting = next;
    }
    return { sitting, frame };
  }

  function findMarkedFrames(kind: TimelineMark['kind']): number[] {
    const frames: number[] = [];
    let start = 0;
    for (const { marks, length } of sittings) {
      for (const mark of marks) if (mark.kind === kind) frames.push(start + mark.index);
      start += length;
    }
    return frames;
  }

  return {
    length: () => sittings.reduce((sum, { length }) => sum + length, 0),
    isComplete: () => !isCutShort && locate(Infinity).sitting.isComplete,
    waveStarts: () => findMarkedFrames('wave'),
    hits: () => findMarkedFrames('hit'),
    viewAt(index) {
      const { sitting, frame } = locate(index);
      return sitting.viewAt(frame);
    },
    looksAt: (index) => locate(index).sitting.header.looks,
  };
}
