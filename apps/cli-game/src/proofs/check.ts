import { builtInPacks, checkLevel, ruleText, type LevelCheck } from '@void-gladiator/proof-core';
import { formatCount } from '@void-gladiator/ui';
import type { Appearance } from '../arguments/display.ts';
import { Refusal } from '../exit.ts';
import { checkLines, lettersOf, printLines } from '../reports/proofs.ts';
import { chooseLevels } from './levels.ts';
import { readPackArgument } from './library.ts';
import { searchLevel } from './search.ts';

export interface CheckFlags {
  level?: string;
  limit?: number;
  json?: true;
}

const findingsOf = ({ search, recorded, claims }: LevelCheck): object => ({
  result: search.result,
  solution: lettersOf(search.solution),
  shortest: search.solution?.length ?? null,
  states: search.states,
  recorded,
  claims: claims.map((claim) => ({
    ...claim,
    rule: ruleText(claim.rule),
    shortcut: lettersOf(claim.shortcut),
  })),
});

export function checkPacks(
  source: string | undefined,
  flags: CheckFlags,
  appearance: Appearance,
): void {
  const { limit } = flags;
  const packs = source === undefined ? builtInPacks() : [readPackArgument(source)];
  const levels = [];
  for (const { pack, level } of chooseLevels(packs, flags.level)) {
    const check = checkLevel(level, (restriction) => searchLevel(level, { ...restriction, limit }));
    if (!flags.json) printLines(checkLines(`${pack.id}/${level.id}`, check), appearance);
    levels.push({ pack: pack.id, id: level.id, proven: check.proven, ...findingsOf(check) });
  }
  const provenLevels = levels.filter((level) => level.proven).length;
  const proven = provenLevels === levels.length;
  const summary = `\n${provenLevels} of ${formatCount(levels.length, 'level')} proven.`;
  console.log(flags.json ? JSON.stringify({ proven, levels }) : summary);
  if (!proven) throw new Refusal();
}
