// What a level says of itself, put to the solver.
import { listActiveRules, startProof, type SearchResult } from './engine.ts';
import type { Level } from './pack/pack.ts';
import { playMoves } from './playthrough.ts';
import { formatRule, type Move, type Rule } from './words.ts';

/** Runs a shortest-path search to its end. The caller sets its limit and shows its progress. */
export type Solve = (restriction: { forbid?: Rule; keep?: Rule }) => SearchResult;

export interface ClaimCheck {
  claim: 'mustForm' | 'mustBreak';
  rule: Rule;
  verdict: 'held' | 'broken' | 'unproven';
  /** The shortest win that skips a broken claim. */
  shortcut: readonly Move[] | null;
  /** The starting board already meets it, so that it rules out no shortcut. */
  trivial: boolean;
  states: number;
}

export interface LevelCheck {
  /** It can be won, its recorded solution (if any) wins, and every claim holds. */
  proven: boolean;
  search: SearchResult;
  /** `shortest` is `null` when the search found no length to compare with. */
  recorded: { wins: boolean; moves: number; shortest: boolean | null } | null;
  claims: ClaimCheck[];
}

const VERDICTS = { UNSOLVED: 'held', SOLVED: 'broken', LIMIT: 'unproven' } as const;

function checkClaims(level: Level, solve: Solve): ClaimCheck[] {
  const atStart = new Set(listActiveRules(startProof(level)).map(formatRule));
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

export function checkLevel(level: Level, solve: Solve): LevelCheck {
  const search = solve({});
  const recorded = checkRecorded(level, search.solution);
  const claims = checkClaims(level, solve);
  const proven =
    search.result === 'SOLVED' &&
    (recorded?.wins ?? true) &&
    claims.every(({ verdict }) => verdict === 'held');
  return { proven, search, recorded, claims };
}
