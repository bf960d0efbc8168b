// Sorts a replay's lines without decoding its frames, so that a long one opens at once.
import type { RunSummary } from '@void-gladiator/protocol';
import * as v from 'valibot';
import {
  EndLineSchema,
  FORMAT,
  FRAMES_PER_SNAPSHOT,
  HeaderSchema,
  MarkLineSchema,
  parseLine,
  REPLAY_LIMITS,
  VERSION,
  type ReplayHeader,
} from './format.ts';
import type { Mark } from './marks.ts';

export interface Ending {
  summary: RunSummary;
  hash: string;
}

export interface Contents {
  header: ReplayHeader;
  /** Each frame's line, up to the first line that is out of place. */
  frames: string[];
  marks: Mark[];
  ending: Ending | null;
}

export function readContents(text: string): Contents {
  if (text.length > REPLAY_LIMITS.bytes)
    throw new RangeError(
      `This replay is over the limit of ${REPLAY_LIMITS.bytes / 1024 / 1024} MB unpacked.`,
    );
  const lines = linesOf(text);
  const header = readHeader(lines.next().value ?? '');
  const frames: string[] = [];
  const marks: Mark[] = [];
  for (const line of lines) {
    const tag = frames.length % FRAMES_PER_SNAPSHOT === 0 ? '["s",' : '["d",';
    if (line.startsWith(tag)) {
      if (frames.push(line) > REPLAY_LIMITS.frames)
        throw new RangeError(`This replay is over the limit of ${REPLAY_LIMITS.frames} ticks.`);
      continue;
    }
    const value = parseLine(line);
    if (v.is(EndLineSchema, value))
      return { header, frames, marks, ending: { summary: value[1], hash: value[2] } };
    // A frame has at most one mark of each kind.
    if (!v.is(MarkLineSchema, value) || marks.length >= frames.length * 2) break;
    marks.push({ kind: value[1], index: frames.length - 1, wave: value[2] });
  }
  return { header, frames, marks, ending: null };
}

/** Passes over a byte-order mark, carriage returns and blank lines. */
function* linesOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) yield line;
}

function readHeader(line: string): ReplayHeader {
  const value = parseLine(line);
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), value))
    throw new RangeError(
      line.includes(FORMAT)
        ? 'This replay is damaged: its first line cannot be read.'
        : 'This is not a Void Gladiator replay.',
    );
  if (value.version > VERSION)
    throw new RangeError(
      `This replay is from a newer release (format ${value.version}; this one reads ${VERSION}). Update the game to watch it.`,
    );
  const { success, output, issues } = v.safeParse(HeaderSchema, value);
  if (!success)
    throw new RangeError(
      `This replay is damaged: its "${issues[0].path?.[0].key}" cannot be read.`,
    );
  // State hashes cover the options as they were written, and a schema reorders their keys.
  return { ...output, start: (value as unknown as ReplayHeader).start };
}
