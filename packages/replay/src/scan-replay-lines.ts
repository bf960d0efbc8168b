import { BYTES_PER_MIB } from '@void-gladiator/shared';
import {
  migrateVersion1Checkpoint,
  Version1CheckpointSchema,
  type RunSummary,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import {
  EndLineSchema,
  REPLAY_FORMAT_NAME,
  FRAMES_PER_SNAPSHOT,
  ReplayHeaderSchema,
  MarkLineSchema,
  parseReplayLine,
  REPLAY_LIMITS,
  RUN_FILE_VERSION,
  type ReplayHeader,
} from './format.ts';
import { ReplayError } from './replay-error.ts';
import type { TimelineMark } from './timeline-marks.ts';

export interface ReplayEnding {
  summary: RunSummary;
  hash: string;
}

export interface ScannedReplayLines {
  header: ReplayHeader;
  /** The undecoded line of each frame, up to the first line that is invalid or out of order. */
  frames: string[];
  marks: TimelineMark[];
  /** This is `null` if the replay is cut short or damaged. */
  ending: ReplayEnding | null;
}

/** Sorts a replay's lines by kind without decoding the frames, so that a long replay opens quickly. */
export function scanReplayLines(text: string): ScannedReplayLines {
  if (text.length > REPLAY_LIMITS.bytes)
    throw new ReplayError(
      `This replay is over the limit of ${REPLAY_LIMITS.bytes / BYTES_PER_MIB} MB unpacked.`,
    );
  const lines = splitLines(text);
  const header = parseHeader(lines.next().value ?? '');
  const frames: string[] = [];
  const marks: TimelineMark[] = [];
  for (const line of lines) {
    const tag = frames.length % FRAMES_PER_SNAPSHOT === 0 ? '["s",' : '["d",';
    if (line.startsWith(tag)) {
      if (frames.push(line) > REPLAY_LIMITS.frames)
        throw new ReplayError(`This replay is over the limit of ${REPLAY_LIMITS.frames} ticks.`);
      continue;
    }
    const value = parseReplayLine(line);
    if (v.is(EndLineSchema, value))
      return { header, frames, marks, ending: { summary: value[1], hash: value[2] } };
    // A frame has at most two timeline marks: one for a new wave, and one for a hit.
    if (!v.is(MarkLineSchema, value) || marks.length >= frames.length * 2) break;
    marks.push({ kind: value[1], index: frames.length - 1, wave: value[2] });
  }
  return { header, frames, marks, ending: null };
}

/** Skips blank lines and leading white space, such as a byte-order mark. */
function* splitLines(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) yield line;
}

function parseHeader(line: string): ReplayHeader {
  const value = parseReplayLine(line);
  if (!v.is(v.object({ format: v.literal(REPLAY_FORMAT_NAME), version: v.number() }), value))
    throw new ReplayError(
      line.includes(REPLAY_FORMAT_NAME)
        ? 'This replay is damaged: its first line cannot be read.'
        : 'This is not a Void Gladiator replay.',
    );
  if (value.version > RUN_FILE_VERSION)
    throw new ReplayError(
      `This replay is from a newer release (format ${value.version}; this one reads ${RUN_FILE_VERSION}). Update the game to watch it.`,
    );
  const header = value.version === 1 ? migrateVersion1Header(value) : value;
  const { success, output, issues } = v.safeParse(ReplayHeaderSchema, header);
  if (!success)
    throw new ReplayError(
      `This replay is damaged: its "${issues[0].path?.[0].key}" cannot be read.`,
    );
  // `start` is returned as it was written: the schema reorders keys, which changes state hashes.
  return { ...output, start: (header as ReplayHeader).start };
}

const Version1ContinuedSchema = v.object({
  start: v.object({ checkpoint: Version1CheckpointSchema }),
});

function migrateVersion1Header(header: object): object {
  if (!v.is(Version1ContinuedSchema, header)) return header;
  const checkpoint = migrateVersion1Checkpoint(header.start.checkpoint);
  return { ...header, start: { ...header.start, checkpoint } };
}
