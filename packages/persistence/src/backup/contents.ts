import { CAREER_FORMAT } from '../career/career-progress.ts';
import { DAILY_FORMAT, fromStoredTry } from '../daily/daily-tries.ts';
import { decodeFile, type FileFormat } from '../file-format.ts';
import { HINTED_WIN_FORMAT } from '../proofs/hinted-wins.ts';
import { WIN_FORMAT } from '../proofs/wins.ts';
import { COOP_MATCH_FORMAT } from '../records/coop-records.ts';
import { RUN_RECORD_FORMAT } from '../records/records.ts';
import type { GameFiles } from './game-files.ts';

/** How many of each thing a player would miss. */
export interface BackupContents {
  recordedRuns: number;
  coopMatches: number;
  /** The days on which the Daily was tried. The streak and the calendar come from them. */
  dailyDays: number;
  feats: number;
  savedRuns: number;
  replays: number;
  proofsWon: number;
  packs: number;
  drafts: number;
}

const countDistinct = (ids: readonly string[]): number => new Set(ids).size;

export function countContents(files: GameFiles): BackupContents {
  const listAt = (prefix: string): Uint8Array[] =>
    [...files].filter(([path]) => path.startsWith(prefix)).map(([, bytes]) => bytes);

  function readIds<T extends object>(
    prefix: string,
    format: FileFormat<T>,
    listIds: (value: T) => string | string[],
  ): string[] {
    const results = listAt(prefix).map((bytes) => decodeFile(format, bytes));
    return results.flatMap((each) => (each.kind === 'valid' ? listIds(each.value) : []));
  }

  return {
    recordedRuns: countDistinct(readIds('runs/', RUN_RECORD_FORMAT, ({ id }) => id)),
    coopMatches: countDistinct(readIds('coop-matches/', COOP_MATCH_FORMAT, ({ id }) => id)),
    dailyDays: countDistinct(
      readIds('daily/', DAILY_FORMAT, ({ tries }) => tries.map((each) => fromStoredTry(each).day)),
    ),
    feats: countDistinct(readIds('career/', CAREER_FORMAT, ({ feats }) => feats)),
    savedRuns: listAt('saved/').length,
    replays: listAt('replays/').length,
    proofsWon: countDistinct([
      ...readIds('proofs/wins/', WIN_FORMAT, ({ proof }) => proof),
      ...readIds('proofs/hinted-wins/', HINTED_WIN_FORMAT, ({ proof }) => proof),
    ]),
    packs: listAt('proofs/packs/').length,
    drafts: listAt('proofs/draft.json').length,
  };
}
