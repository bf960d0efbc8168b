// What every renderer shows of the worlds of Proofs.
import type { WorldRow } from '@void-gladiator/protocol';

/** A world with more proofs than this shows only a count, and no mark for each. */
export const MAX_PROGRESS_MARKS = 20;

export const PROGRESS_STYLES = {
  unsolved: { mark: '·', tone: 'plain' },
  started: { mark: '◐', tone: 'plain' },
  solved: { mark: '●', tone: 'accent' },
  shortest: { mark: '★', tone: 'gold' },
} as const;

export const countSolved = ({ progress }: Pick<WorldRow, 'progress'>): number =>
  progress.filter((each) => each === 'solved' || each === 'shortest').length;
