import {
  createViewEncoder,
  FULL_SPEED,
  type Match,
  type Command,
  type Looks,
  type RunStart,
  type RunSummary,
  type View,
} from '@void-gladiator/protocol';
import {
  REPLAY_FORMAT_NAME,
  FRAMES_PER_SNAPSHOT,
  MAX_RECORDED_CHARACTERS,
  REPLAY_LIMITS,
  REPLAY_VERSION,
} from './format.ts';
import { findTimelineMarks } from './timeline-marks.ts';

/** A match that can hash its state, so that a replay can be checked against the simulation. */
export interface HashableMatch extends Match {
  hash(): string;
}

export interface ReplayRecorderOptions {
  start: RunStart;
  /** Whether a continued run was slowed before its checkpoint. */
  slowedEarlier?: boolean;
  rulesId: string;
  looks: Looks;
  /** Called with each line of the replay, including its line break. */
  write(text: string): void;
}

export interface ReplayRecorder {
  /** Records one frame. Call it after each `match.advance(commands)`. `speed` is in percent. */
  tick(commands: readonly Command[], match: HashableMatch, speed?: number): void;
  end(summary: RunSummary): void;
}

/** Recording stops at `REPLAY_LIMITS`, so that the replay of a very long run still opens. */
export function createReplayRecorder({
  start,
  slowedEarlier = false,
  rulesId,
  looks,
  write,
}: ReplayRecorderOptions): ReplayRecorder {
  const encoder = createViewEncoder();
  let latestMatch: HashableMatch | null = null;
  let index = 0;
  let wave: number | null = null;
  let lastSpeed: number | null = null;
  let characters = 0;
  let isRecording = true;

  function writeLine(value: unknown): void {
    const line = `${JSON.stringify(value)}\n`;
    characters += line.length;
    write(line);
  }

  function encodeFrame(
    view: View,
    commands: readonly Command[],
    match: HashableMatch,
    speed: number,
  ): unknown[] {
    const delta = index > 0 ? encoder.delta(view) : null;
    const isSnapshot = index % FRAMES_PER_SNAPSHOT === 0;
    const frame = isSnapshot ? ['s', encoder.snapshot(view)] : ['d', delta];
    if (speed !== lastSpeed) return [...frame, commands, match.hash(), speed];
    if (isSnapshot) return [...frame, commands, match.hash()];
    return commands.length > 0 ? [...frame, commands] : frame;
  }

  writeLine({
    format: REPLAY_FORMAT_NAME,
    version: REPLAY_VERSION,
    rulesId,
    start,
    slowedEarlier,
    looks,
  });
  return {
    tick(commands, match, speed = FULL_SPEED) {
      if (index >= REPLAY_LIMITS.frames || characters >= MAX_RECORDED_CHARACTERS)
        isRecording = false;
      if (!isRecording) return;
      const view = match.view();
      writeLine(encodeFrame(view, commands, match, speed));
      for (const mark of findTimelineMarks(view, index, wave))
        writeLine(['m', mark.kind, mark.wave]);
      wave = view.hud.wave;
      lastSpeed = speed;
      latestMatch = match;
      index++;
    },
    end(summary) {
      if (isRecording) writeLine(['e', summary, latestMatch?.hash() ?? '']);
      isRecording = false;
    },
  };
}
