// Uses the solver to check a level: that it can be won, that its recorded solution wins, and that
// its claims hold. A claim is a rule that every solution must form (`mustForm`) or break
// (`mustBreak`).
import { listActiveRules, createInitialProofState } from '../board/proof-state.ts';
import type { SearchResult } from './search-types.ts';
import type { Level } from '../pack/pack-types.ts';
import { playMoves } from '../play/play-moves.ts';
import { formatRule, type Move, type Rule } from '../words-and-moves.ts';

/**
 * Runs a shortest-path search to its end. The caller sets the state limit and shows the progress.
 */
export type SearchRunner = (restriction: { forbid?: Rule; keep?: Rule }) => SearchResult;

/** The solver's verdict on one `mustForm` or `mustBreak` rule of a level. */
export interface ClaimCheck {
  claim: 'mustForm' | 'mustBreak';
  rule: Rule;
  verdict: 'held' | 'broken' | 'unproven';
  /** If the verdict is `broken`, the shortest solution that disproves the claim. */
  shortcut: readonly Move[] | null;
  /**
   * The starting board already has the `mustForm` rule, or lacks the `mustBreak` rule, so the claim
   * says nothing about solutions.
   */
  trivial: boolean;
  /** How many states the search found. */
  states: number;
}

export interface LevelCheck {
  /** The level can be won, its recorded solution (if any) wins, and every claim holds. */
  proven: boolean;
  search: SearchResult;
  /**
   * The result of playing the level's recorded solution, if it has one. `shortest` is `null` when
   * the search found no solution to compare with.
   */
  recorded: { wins: boolean; moves: number; shortest: boolean | null } | null;
  claims: ClaimCheck[];
}

const VERDICTS = { UNSOLVED: 'held', SOLVED: 'broken', LIMIT: 'unproven' } as const;

function checkClaims(level: Level, solve: SearchRunner): ClaimCheck[] {
  const atStart = new Set(listActiveRules(createInitialProofState(level)).map(formatRule));
  const checks: ClaimCheck[] = [];
  for (const claim of ['mustForm', 'mustBreak'] as const) {
    const forms = claim === 'mustForm';
    for (const rule of level[claim]) {
      const { result, solution, states } = solve(forms ? { forbid: rule } : { keep: rule });
      const trivial = atStart.has(formatRule(rule)) === forms;
      checks.push({ claim, rule, verdict: VERDICTS[result], shortcut: solution, trivial, states });
    }
  }
  return checks;
}

function checkRecorded(level: Level, shortest: readonly Move[] | null): LevelCheck['recorded'] {
  if (level.solution === null) return null;
  const moves = level.solution.length;
  const { won } = playMoves(level, level.solution);
  return { wins: won, moves, shortest: shortest && won && moves === shortest.length };
}

export function checkLevel(level: Level, solve: SearchRunner): LevelCheck {
  const search = solve({});
  const recorded = checkRecorded(level, search.solution);
  const claims = checkClaims(level, solve);
  const proven =
    search.result === 'SOLVED' &&
    (recorded?.wins ?? true) &&
    claims.every(({ verdict }) => verdict === 'held');
  return { proven, search, recorded, claims };
}
