import {
  formatBoard,
  playMoves,
  listActiveRules,
  formatRule,
  type Move,
} from '@void-gladiator/proof-core';
import type { DisplayOptions } from '../../options/display-options.ts';
import { printLines, formatPlaythrough } from './report.ts';
import { selectLevels } from './select-levels.ts';
import type { PackArgument } from './options.ts';
import { readPackArgument } from './pack-argument.ts';

export interface ProofsRunFlags {
  level?: string;
  /** Lower-case letters, as `parseMoves` returns them. */
  moves?: string;
  json?: true;
}

export async function playPackMoves(
  source: PackArgument,
  flags: ProofsRunFlags,
  display: DisplayOptions,
): Promise<void> {
  const given = flags.moves?.split('') as Move[] | undefined;
  const levels = selectLevels([await readPackArgument(source)], flags.level).map(({ level }) => {
    const played = playMoves(level, given ?? level.solution ?? []);
    if (!flags.json) printLines(formatPlaythrough(level, played), display);
    const { won, moves, state, refusals } = played;
    return {
      id: level.id,
      won,
      moves,
      rules: listActiveRules(state).map(formatRule),
      board: formatBoard(state),
      refusals,
    };
  });
  if (flags.json) console.log(JSON.stringify({ levels }));
}
