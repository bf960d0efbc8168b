import { BYTES_PER_MIB } from '@void-gladiator/shared';
import {
  MAX_RECORDED_CHARACTERS,
  REPLAY_FORMAT_NAME,
  REPLAY_LIMITS,
  RUN_FILE_VERSION,
} from '../format.ts';
import { createReplayCompressor } from '../gzip-file.ts';
import { ReplayError } from '../replay-error.ts';
import type { RecordedRun } from './parse-run-file.ts';

/** The text that is compressed in one step of an export, as one gzip member. */
const CHARACTERS_PER_STEP = 128 * 1024;

/**
 * The bytes of an exported `.vgr`, in short steps. `progress` runs from 0 to 1. Throws a `ReplayError`
 * if the sittings together are more than `parseRunFile` would open.
 */
export function* generateRunFile({
  player,
  sittings,
  isCutShort,
}: RecordedRun): Generator<{ bytes: Uint8Array; progress: number }> {
  const header = { format: REPLAY_FORMAT_NAME, version: RUN_FILE_VERSION, player };
  // A run that is cut short lists one more sitting than it has, so that its copy is cut short too.
  const listed = isCutShort ? sittings.length + 1 : sittings.length;
  const texts = [
    JSON.stringify({ ...header, sittings: listed }),
    ...sittings.map(({ text }) => text),
  ];
  const total = texts.reduce((sum, text) => sum + text.length, 0);
  if (total > MAX_RECORDED_CHARACTERS || listed > REPLAY_LIMITS.sittings)
    throw new ReplayError(
      `This run is too long for one file, which holds ${REPLAY_LIMITS.bytes / BYTES_PER_MIB} MiB and ${REPLAY_LIMITS.sittings} sittings.`,
    );

  let bytes: Uint8Array = new Uint8Array();
  const compressor = createReplayCompressor((member) => (bytes = member));
  let written = 0;
  for (const text of texts) {
    for (const lines of splitIntoSteps(text)) {
      compressor.write(lines.endsWith('\n') ? lines : `${lines}\n`);
      compressor.flush();
      written += lines.length;
      yield { bytes, progress: written / total };
    }
  }
}

/** It splits between lines, and so never inside a character. */
function* splitIntoSteps(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start + CHARACTERS_PER_STEP) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
}
