// What the Index shows: a banner, the worlds with their proofs, and a summary.
import { NON_NOUN_WORD_COLORS } from '@void-gladiator/content/proofs';
import type { Pack } from '@void-gladiator/proof-core';
import type { ProofRow, ScreenBlock, WorldRow } from '@void-gladiator/protocol';
import { countSolved, formatCount, PROGRESS_STYLES } from '@void-gladiator/ui';
import type { ProofLibrary } from '../proof-library.ts';
import { isHalfDone } from '../proof/stored-attempt.ts';
import { progressOf } from './progress.ts';

export const worldRegion = (pack: Pack): string => `world:${pack.id}`;
export const proofRegion = (levelIndex: number): string => `proof:${levelIndex}`;

/** The decorative sentence at the top of the Index. */
const INDEX_BANNER: ScreenBlock = {
  type: 'sentence',
  words: [
    { text: 'RULE', color: NON_NOUN_WORD_COLORS.you },
    { text: 'IS', color: NON_NOUN_WORD_COLORS.is },
    { text: 'PUSH', color: NON_NOUN_WORD_COLORS.push },
  ],
};

const listProofRows = (library: ProofLibrary, pack: Pack): ProofRow[] =>
  pack.levels.map((level, index) => ({
    id: proofRegion(index),
    title: level.title,
    progress: progressOf(library, pack, level),
    isHalfDone: isHalfDone(library, pack.id, level),
    bestMoves: library.bestMoves(pack.id, level.id),
    shortestMoves: level.solution?.length ?? null,
  }));

/** The Index's last line: what the progress symbols mean, and how many proofs are solved. */
function formatSolvedSummary(worlds: readonly WorldRow[]): string {
  const progress = worlds.flatMap((world) => world.progress);
  const count = `${countSolved({ progress })} of ${formatCount(progress.length, 'proof')}`;
  const { started, solved, shortest } = PROGRESS_STYLES;
  return `${started.mark} half done   ${solved.mark} solved   ${shortest.mark} shortest   ${count}`;
}

export function listIndexBlocks(
  library: ProofLibrary,
  openPack: Pack,
  levelIndex: number,
): ScreenBlock[] {
  const worlds = library.packs().map((pack) => ({
    id: worldRegion(pack),
    title: pack.title,
    color: pack.color,
    progress: pack.levels.map((level) => progressOf(library, pack, level)),
    proofs: pack === openPack ? listProofRows(library, pack) : [],
  }));
  return [
    INDEX_BANNER,
    { type: 'worlds', worlds, selected: proofRegion(levelIndex) },
    { type: 'gap' },
    { type: 'line', text: formatSolvedSummary(worlds), tone: 'dim' },
  ];
}
