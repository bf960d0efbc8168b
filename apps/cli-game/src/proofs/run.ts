import { boardText, playThrough, rulesOf, ruleText, type Move } from '@void-gladiator/proof-core';
import type { Appearance } from '../arguments/display.ts';
import { printLines, runLines } from '../reports/proofs.ts';
import { chooseLevels } from './levels.ts';
import { readPackArgument } from './library.ts';

export interface RunFlags {
  level?: string;
  /** As `parseMoves` gives them. */
  moves?: string;
  json?: true;
}

export function runPack(source: string, flags: RunFlags, appearance: Appearance): void {
  const given = flags.moves?.split('') as Move[] | undefined;
  const levels = chooseLevels([readPackArgument(source)], flags.level).map(({ level }) => {
    const played = playThrough(level, given ?? level.solution ?? []);
    if (!flags.json) printLines(runLines(level, played), appearance);
    const { won, moves, state } = played;
    return {
      id: level.id,
      won,
      moves,
      rules: rulesOf(state).map(ruleText),
      board: boardText(state),
    };
  });
  if (flags.json) console.log(JSON.stringify({ levels }));
}
