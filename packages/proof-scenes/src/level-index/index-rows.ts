// The rows of the Index: one for each world, followed by the selected world's proofs.
import { NON_NOUN_WORD_COLORS } from '@void-gladiator/content/proofs';
import type { ScreenBlock, TableRow } from '@void-gladiator/protocol';
import { formatCount, padText, truncateText } from '@void-gladiator/ui';
import type { ProofLibrary } from '../proof-library.ts';
import type { Level, Pack } from '@void-gladiator/proof-core';

const NAME_COLUMNS = 51;
const TITLE_COLUMNS = 30;
/**
 * A pack with more levels than this shows a count instead of one progress symbol for each level.
 */
const MAX_MARKS = 10;

const PROGRESS_STYLES = {
  unsolved: { mark: '·', tone: 'plain' },
  solved: { mark: '●', tone: 'accent' },
  shortest: { mark: '★', tone: 'gold' },
} as const;

/** The decorative sentence at the top of the Index. */
export const INDEX_BANNER: ScreenBlock = {
  type: 'sentence',
  words: [
    { text: 'RULE', color: NON_NOUN_WORD_COLORS.you },
    { text: 'IS', color: NON_NOUN_WORD_COLORS.is },
    { text: 'PUSH', color: NON_NOUN_WORD_COLORS.push },
  ],
};

function progressOf(library: ProofLibrary, pack: Pack, level: Level): keyof typeof PROGRESS_STYLES {
  const best = library.bestMoves(pack.id, level.id);
  if (best === null) return 'unsolved';
  return level.solution && best <= level.solution.length ? 'shortest' : 'solved';
}

const countSolved = (library: ProofLibrary, pack: Pack): number =>
  pack.levels.filter((level) => progressOf(library, pack, level) !== 'unsolved').length;

const padOrTruncate = (text: string, columns: number): string =>
  padText(truncateText(text, columns), columns);

export function createWorldRow(library: ProofLibrary, pack: Pack, id: string): TableRow {
  const marks = pack.levels.map((level) => PROGRESS_STYLES[progressOf(library, pack, level)].mark);
  const solved = countSolved(library, pack);
  const progress = marks.length <= MAX_MARKS ? marks.join(' ') : `${solved} of ${marks.length}`;
  return {
    id,
    cells: [`${padOrTruncate(pack.title.toUpperCase(), TITLE_COLUMNS)} ${progress}`],
    tone: solved === marks.length ? 'gold' : 'strong',
  };
}

export function createProofRow(
  library: ProofLibrary,
  pack: Pack,
  level: Level,
  id: string,
): TableRow {
  const { mark, tone } = PROGRESS_STYLES[progressOf(library, pack, level)];
  const name = `  ${mark} ${pack.levels.indexOf(level) + 1}. ${level.title}`;
  const best = library.bestMoves(pack.id, level.id);
  return {
    id,
    cells: [
      padOrTruncate(name, NAME_COLUMNS),
      String(best ?? '–'),
      String(level.solution?.length ?? '–'),
    ],
    tone,
  };
}

/** The Index's last line: what the progress symbols mean, and how many proofs are solved. */
export function formatSolvedSummary(library: ProofLibrary): string {
  const packs = library.packs();
  const solved = packs.reduce((sum, pack) => sum + countSolved(library, pack), 0);
  const all = packs.reduce((sum, { levels }) => sum + levels.length, 0);
  const { solved: won, shortest } = PROGRESS_STYLES;
  return `${won.mark} solved   ${shortest.mark} in the fewest moves   ${solved} of ${formatCount(all, 'proof')}`;
}
