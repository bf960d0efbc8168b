import {
  loadBuiltInPacks,
  checkLevel,
  formatRule,
  type LevelCheck,
} from '@void-gladiator/proof-core';
import { formatCount } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import { CheckFailed } from '../../errors-and-exit-codes.ts';
import { formatLevelCheck, formatMoves, printLines } from './report.ts';
import { selectLevels } from './select-levels.ts';
import type { PackArgument } from './options.ts';
import { readPackArgument } from './pack-argument.ts';
import { searchLevel } from './timed-search.ts';

export interface ProofsCheckFlags {
  level?: string;
  limit?: number;
  json?: true;
}

const findingsOf = ({ search, recorded, claims }: LevelCheck): object => ({
  result: search.result,
  solution: formatMoves(search.solution),
  shortest: search.solution?.length ?? null,
  states: search.states,
  mechanicFailure: search.mechanicFailure,
  recorded,
  claims: claims.map((claim) => ({
    ...claim,
    rule: formatRule(claim.rule),
    shortcut: formatMoves(claim.shortcut),
  })),
});

export async function checkPacks(
  source: PackArgument | undefined,
  flags: ProofsCheckFlags,
  display: DisplayOptions,
): Promise<void> {
  const { limit } = flags;
  const packs = source === undefined ? loadBuiltInPacks() : [await readPackArgument(source)];
  const levels = [];
  for (const { pack, level } of selectLevels(packs, flags.level)) {
    const check = checkLevel(level, (restriction) => searchLevel(level, { ...restriction, limit }));
    if (!flags.json) printLines(formatLevelCheck(`${pack.id}/${level.id}`, check), display);
    levels.push({ pack: pack.id, id: level.id, proven: check.proven, ...findingsOf(check) });
  }
  const provenLevels = levels.filter((level) => level.proven).length;
  const proven = provenLevels === levels.length;
  const summary = `\n${provenLevels} of ${formatCount(levels.length, 'level')} proven.`;
  console.log(flags.json ? JSON.stringify({ proven, levels }) : summary);
  if (!proven) throw new CheckFailed();
}
