import {
  createViewEncoder,
  type Match,
  type Command,
  type Looks,
  type RunStart,
  type RunSummary,
  type View,
} from '@void-gladiator/protocol';
import { FORMAT, FRAMES_PER_SNAPSHOT, REPLAY_LIMITS, VERSION } from './format.ts';
import { marksOf } from './marks.ts';

export interface HashedMatch extends Match {
  hash(): string;
}

export interface Recording {
  start: RunStart;
  rulesId: string;
  looks: Looks;
  /** Takes whole lines. */
  write(text: string): void;
}

export interface Recorder {
  /** Call it after each `bout.advance(commands)`. */
  tick(commands: readonly Command[], match: HashedMatch): void;
  end(summary: RunSummary): void;
}

/** Room for the last frame, and for the few characters that take more than a byte. */
const MAX_CHARACTERS = REPLAY_LIMITS.bytes * 0.9;

/** It stops at the limits of a replay, so that a very long run leaves one that still opens. */
export function createRecorder({ start, rulesId, looks, write }: Recording): Recorder {
  const encoder = createViewEncoder();
  let latest: HashedMatch | null = null;
  let index = 0;
  let wave: number | null = null;
  let characters = 0;
  let isOpen = true;

  function writeLine(value: unknown): void {
    const line = `${JSON.stringify(value)}\n`;
    characters += line.length;
    write(line);
  }

  function frameOf(view: View, commands: readonly Command[], match: HashedMatch): unknown[] {
    const delta = index > 0 ? encoder.delta(view) : null;
    if (index % FRAMES_PER_SNAPSHOT === 0)
      return ['s', encoder.snapshot(view), commands, match.hash()];
    return commands.length > 0 ? ['d', delta, commands] : ['d', delta];
  }

  writeLine({ format: FORMAT, version: VERSION, rulesId, start, looks });
  return {
    tick(commands, match) {
      if (index >= REPLAY_LIMITS.frames || characters >= MAX_CHARACTERS) isOpen = false;
      if (!isOpen) return;
      const view = match.view();
      writeLine(frameOf(view, commands, match));
      for (const mark of marksOf(view, index, wave)) writeLine(['m', mark.kind, mark.wave]);
      wave = view.hud.wave;
      latest = match;
      index++;
    },
    end(summary) {
      if (isOpen) writeLine(['e', summary, latest?.hash() ?? '']);
      isOpen = false;
    },
  };
}
