// The Index is one list: every world, with the open one's proofs beneath it.
import { WORD_COLORS } from '@void-gladiator/content/proofs';
import type { Block, TableRow } from '@void-gladiator/protocol';
import { formatCount } from '@void-gladiator/ui';
import type { ProofLibrary } from './library.ts';
import type { Level, Pack } from '@void-gladiator/proof-core';

const NAME_COLUMNS = 51;
const TITLE_COLUMNS = 30;
/** A longer pack has a count in place of its row of marks. */
const MAX_MARKS = 10;

const STANDINGS = {
  open: { mark: '·', tone: 'plain' },
  solved: { mark: '●', tone: 'accent' },
  shortest: { mark: '★', tone: 'gold' },
} as const;

export const MOTTO: Block = {
  type: 'sentence',
  words: [
    { text: 'RULE', color: WORD_COLORS.you },
    { text: 'IS', color: WORD_COLORS.is },
    { text: 'PUSH', color: WORD_COLORS.push },
  ],
};

function standingOf(library: ProofLibrary, pack: Pack, level: Level): keyof typeof STANDINGS {
  const best = library.bestMoves(pack.id, level.id);
  if (best === null) return 'open';
  return level.solution && best <= level.solution.length ? 'shortest' : 'solved';
}

const solvedIn = (library: ProofLibrary, pack: Pack): number =>
  pack.levels.filter((level) => standingOf(library, pack, level) !== 'open').length;

function fitted(text: string, columns: number): string {
  const letters = Array.from(text);
  if (letters.length > columns) return `${letters.slice(0, columns - 1).join('')}…`;
  return text + ' '.repeat(columns - letters.length);
}

export function worldRow(library: ProofLibrary, pack: Pack, id: string): TableRow {
  const marks = pack.levels.map((level) => STANDINGS[standingOf(library, pack, level)].mark);
  const solved = solvedIn(library, pack);
  const progress = marks.length <= MAX_MARKS ? marks.join(' ') : `${solved} of ${marks.length}`;
  return {
    id,
    cells: [`${fitted(pack.title.toUpperCase(), TITLE_COLUMNS)} ${progress}`],
    tone: solved === marks.length ? 'gold' : 'strong',
  };
}

export function proofRow(library: ProofLibrary, pack: Pack, level: Level, id: string): TableRow {
  const { mark, tone } = STANDINGS[standingOf(library, pack, level)];
  const name = `  ${mark} ${pack.levels.indexOf(level) + 1}. ${level.title}`;
  const best = library.bestMoves(pack.id, level.id);
  return {
    id,
    cells: [fitted(name, NAME_COLUMNS), String(best ?? '–'), String(level.solution?.length ?? '–')],
    tone,
  };
}

export function tallyText(library: ProofLibrary): string {
  const packs = library.packs();
  const solved = packs.reduce((sum, pack) => sum + solvedIn(library, pack), 0);
  const all = packs.reduce((sum, { levels }) => sum + levels.length, 0);
  const { solved: won, shortest } = STANDINGS;
  return `${won.mark} solved   ${shortest.mark} in the fewest moves   ${solved} of ${formatCount(all, 'proof')}`;
}
