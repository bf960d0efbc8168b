// A run has one replay for each sitting: one from its start, and one more each time that it is
// continued. An exported `.vgr` holds them all. Its first line is
//
//   {"format": "void-gladiator-replay", "version": 3, "player": "NAME", "sittings": 2}
//
// and each sitting's lines follow as they were recorded, starting with that sitting's own header.
import { MAX_PLAYER_NAME_LENGTH, replaceControlCharacters } from '@void-gladiator/protocol';
import * as v from 'valibot';
import { parseReplayLine, REPLAY_FORMAT_NAME, REPLAY_LIMITS, RUN_FILE_VERSION } from '../format.ts';
import type { ReplayFile } from '../gzip-file.ts';
import { parseReplayText, readReplayFile, type Replay } from '../parse-replay.ts';
import { ReplayError } from '../replay-error.ts';

/** The replays of one run, oldest first. Only `verifyRun` checks that they belong together. */
export interface RecordedRun {
  /** The name that the run was exported under. */
  player: string | null;
  sittings: [Replay, ...Replay[]];
  /** Whether the file ends before the last of the sittings that it lists. */
  isCutShort: boolean;
  /** Set for one of the player's own stored runs, as opposed to a file that they opened. */
  isStored?: true;
}

const RunFileStartSchema = v.object({
  format: v.literal(REPLAY_FORMAT_NAME),
  version: v.literal(RUN_FILE_VERSION),
});

const RunFileHeaderSchema = v.object({
  player: v.nullable(v.string()),
  sittings: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(REPLAY_LIMITS.sittings)),
});

/** Opens any `.vgr` file, stored or exported. Throws a `ReplayError` if nothing in it can be watched. */
export const parseRunFile = (file: ReplayFile): RecordedRun => readReplayFile(file, parseRunText);

export function parseRunText(text: string): RecordedRun {
  const parts = splitBeforeHeaders(text);
  const first = parts.next().value ?? '';
  const header = parseReplayLine(first.trim());
  if (!v.is(RunFileStartSchema, header))
    return { player: null, sittings: [parseReplayText(first)], isCutShort: false };
  if (!v.is(RunFileHeaderSchema, header))
    throw new ReplayError('This replay is damaged: its name or its sittings cannot be read.');

  const earliest = parts.next().value;
  if (earliest === undefined) throw new ReplayError('This replay is cut short at its start.');
  const sittings: RecordedRun['sittings'] = [parseReplayText(earliest)];
  while (sittings.length < header.sittings) {
    const sitting = tryParseSitting(parts.next().value ?? '');
    if (sitting === null) break;
    sittings.push(sitting);
  }
  const player = cleanPlayerName(header.player ?? '');
  return { player, sittings, isCutShort: sittings.length < header.sittings };
}

function tryParseSitting(text: string): Replay | null {
  try {
    return parseReplayText(text);
  } catch (error) {
    if (error instanceof ReplayError) return null;
    throw error;
  }
}

/** A header is the only line that starts with a brace. */
function* splitBeforeHeaders(text: string): Generator<string, undefined> {
  let start = Math.max(0, text.search(/\S/));
  for (const { index } of text.matchAll(/[\r\n]\{/g)) {
    if (index < start) continue;
    yield text.slice(start, index);
    start = index + 1;
  }
  yield text.slice(start);
}

/** A name comes from another player's file, so it is cut to what the game lets a player type. */
function cleanPlayerName(written: string): string | null {
  const letters = Array.from(replaceControlCharacters(written).trim());
  return letters.slice(0, MAX_PLAYER_NAME_LENGTH).join('').trim() || null;
}
