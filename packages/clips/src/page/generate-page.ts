import { concatBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { generateRunFile, type RecordedRun } from '@void-gladiator/replay';
import { encodeUtf8 } from '@void-gladiator/shared';
import type { ExportStep } from '../export-step.ts';
import { formatPageStart, PAGE_END } from './page-html.ts';
import { formatPageTitle } from './page-title.ts';
import type { ReplayPlayer } from './replay-player.ts';

/** Base 64 writes three bytes at a time, and pads only its end. */
const BASE64_GROUP_BYTES = 3;

const toBase64 = (bytes: Uint8Array): Uint8Array => encodeUtf8(base64.encode(bytes));

/**
 * One HTML file that plays the run with no network: the player, and then the run's `.vgr` in base 64.
 * Throws a `ReplayError` if the run is too long for one file.
 */
export function* generatePage(run: RecordedRun, player: ReplayPlayer): Generator<ExportStep> {
  yield { bytes: encodeUtf8(formatPageStart(formatPageTitle(run), player)), progress: 0 };
  let leftOver: Uint8Array = new Uint8Array();
  for (const { bytes, progress } of generateRunFile(run)) {
    const waiting = concatBytes(leftOver, bytes);
    const end = waiting.length - (waiting.length % BASE64_GROUP_BYTES);
    leftOver = waiting.subarray(end);
    yield { bytes: toBase64(waiting.subarray(0, end)), progress };
  }
  yield { bytes: concatBytes(toBase64(leftOver), encodeUtf8(PAGE_END)), progress: 1 };
}
