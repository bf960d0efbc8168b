// A replay is lines of JSON: a header, and then lists that each start with a tag.
//
//   ["s", snapshot, commands, hash]   a whole View, the tick's commands and the state's hash
//   ["d", delta, commands]            the change from the frame before; empty commands are omitted
//   ["m", kind, wave]                 a timeline mark on the frame before
//   ["e", summary, hash]              the end of the recording
//
// The first frame, and each at which the game speed changes, has both a hash and then the speed in
// percent. Replays from before the speed was recorded have none, and older releases ignore it.
import { BYTES_PER_MIB } from '@void-gladiator/shared';
import {
  LooksSchema,
  tryParseJson,
  printableTextSchema,
  RunStartSchema,
  RunSummarySchema,
  TICKS_PER_SECOND,
  type Looks,
  type RunStart,
} from '@void-gladiator/protocol';
import * as v from 'valibot';

export const REPLAY_FORMAT_NAME = 'void-gladiator-replay';
/** Version 2 added allies and new events to the View, and the shop to the checkpoint. */
export const REPLAY_VERSION = 2;
/** Version 3 is an exported run: see `run-file/`. The next change to either kind of file is version 4. */
export const RUN_FILE_VERSION = 3;

/** A seek decodes at most this many frames (five seconds). Changing it breaks stored replays. */
export const FRAMES_PER_SNAPSHOT = 150;

/** The largest replay that is recorded or opened. */
export const REPLAY_LIMITS = {
  /** The maximum size of the file, and also of its text once it is unpacked. */
  bytes: 128 * BYTES_PER_MIB,
  lineBytes: BYTES_PER_MIB,
  frames: 4 * 60 * 60 * TICKS_PER_SECOND,
  /** In an exported run. */
  sittings: 500,
} as const;

/**
 * Writing stops at 90% of the size limit. The other 10% leaves room for the last frame, and for
 * characters that take more than one byte.
 */
export const MAX_RECORDED_CHARACTERS = REPLAY_LIMITS.bytes * 0.9;

/** The first line of a replay: how the run started, and how to draw it. */
export interface ReplayHeader {
  version: number;
  rulesId: string;
  start: RunStart;
  /** Whether a continued run was slowed before its checkpoint. Older replays lack this. */
  slowedEarlier?: boolean;
  looks: Looks;
}

const ShortTextSchema = printableTextSchema(0, 200);
const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ReplayHeaderSchema = v.object({
  version: v.pipe(CountSchema, v.minValue(1), v.maxValue(REPLAY_VERSION)),
  rulesId: ShortTextSchema,
  start: RunStartSchema,
  slowedEarlier: v.exactOptional(v.boolean()),
  looks: LooksSchema,
});

export const MarkLineSchema = v.tuple([v.literal('m'), v.picklist(['wave', 'hit']), CountSchema]);
export const EndLineSchema = v.tuple([v.literal('e'), RunSummarySchema, ShortTextSchema]);

/** Returns `undefined` if the line is not JSON, or is over the length limit. */
export function parseReplayLine(line: string): unknown {
  if (line.length > REPLAY_LIMITS.lineBytes) return undefined;
  return tryParseJson(line);
}
