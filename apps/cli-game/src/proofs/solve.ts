import type { Appearance } from '../arguments/display.ts';
import { lettersOf, printLines, solveLine } from '../reports/proofs.ts';
import { chooseLevels } from './levels.ts';
import { readPackArgument } from './library.ts';
import { searchLevel } from './search.ts';

export interface SolveFlags {
  level?: string;
  fast?: true;
  limit?: number;
  seconds?: number;
  json?: true;
}

export function solvePack(source: string, flags: SolveFlags, appearance: Appearance): void {
  const { fast = false, limit, seconds } = flags;
  const levels = [];
  for (const { level } of chooseLevels([readPackArgument(source)], flags.level)) {
    const start = performance.now();
    const search = searchLevel(level, { fast, limit }, seconds);
    const ms = Math.round(performance.now() - start);
    if (!flags.json) printLines([solveLine(level, search, ms)], appearance);
    const { result, solution, states } = search;
    levels.push({ id: level.id, result, solution: lettersOf(solution), states, ms });
  }
  if (flags.json) console.log(JSON.stringify({ levels }));
}
