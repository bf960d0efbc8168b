// A replay is lines of JSON: a header, and then lists that each start with a tag.
//
//   ["s", snapshot, commands, hash]   a frame that stands alone, and the state's hash
//   ["d", delta, commands]            a frame that follows the last; no commands, no list
//   ["m", kind, wave]                 a mark on the frame above
//   ["e", summary, hash]              the end
import {
  LooksSchema,
  parseJson,
  printableTextSchema,
  RunStartSchema,
  RunSummarySchema,
  TICKS_PER_SECOND,
  type Looks,
  type RunStart,
} from '@void-gladiator/protocol';
import * as v from 'valibot';

export const FORMAT = 'void-gladiator-replay';
export const VERSION = 1;

/** Five seconds, the most that a seek decodes. Part of the format: stored replays are read by it. */
export const FRAMES_PER_SNAPSHOT = 150;

export const REPLAY_LIMITS = {
  /** Of the text, once it is unpacked. */
  bytes: 128 * 1024 * 1024,
  lineBytes: 1024 * 1024,
  frames: 4 * 60 * 60 * TICKS_PER_SECOND,
} as const;

export interface ReplayHeader {
  version: number;
  rulesId: string;
  start: RunStart;
  looks: Looks;
}

const text = printableTextSchema(0, 200);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const HeaderSchema = v.object({
  version: v.pipe(count, v.minValue(1), v.maxValue(VERSION)),
  rulesId: text,
  start: RunStartSchema,
  looks: LooksSchema,
});

export const MarkLineSchema = v.tuple([v.literal('m'), v.picklist(['wave', 'hit']), count]);
export const EndLineSchema = v.tuple([v.literal('e'), RunSummarySchema, text]);

/** `undefined` if the line is not JSON, or is too long to try. */
export function parseLine(line: string): unknown {
  if (line.length > REPLAY_LIMITS.lineBytes) return undefined;
  return parseJson(line);
}
