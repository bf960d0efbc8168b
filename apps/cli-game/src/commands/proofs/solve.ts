import type { DisplayOptions } from '../../options/display-options.ts';
import { formatMoves, printLines, formatSolveResult } from './report.ts';
import { selectLevels } from './select-levels.ts';
import type { PackArgument } from './options.ts';
import { readPackArgument } from './pack-argument.ts';
import { searchLevel } from './timed-search.ts';

export interface ProofsSolveFlags {
  level?: string;
  fast?: true;
  limit?: number;
  seconds?: number;
  json?: true;
}

export async function solvePack(
  source: PackArgument,
  flags: ProofsSolveFlags,
  display: DisplayOptions,
): Promise<void> {
  const { fast = false, limit, seconds } = flags;
  const levels = [];
  for (const { level } of selectLevels([await readPackArgument(source)], flags.level)) {
    const start = performance.now();
    const search = searchLevel(level, { fast, limit }, seconds);
    const ms = Math.round(performance.now() - start);
    if (!flags.json) printLines(formatSolveResult(level, search, ms), display);
    const { result, solution, states, mechanicFailure } = search;
    levels.push({
      id: level.id,
      result,
      solution: formatMoves(solution),
      states,
      ms,
      mechanicFailure,
    });
  }
  if (flags.json) console.log(JSON.stringify({ levels }));
}
