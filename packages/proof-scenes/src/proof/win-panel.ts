import type { ScreenBlock, KeyHint, ScreenView } from '@void-gladiator/protocol';
import { formatCount, escapeBraces } from '@void-gladiator/ui';
import type { Level } from '@void-gladiator/proof-core';

function compareWithShortest(moves: number, { solution }: Level): ScreenBlock[] {
  if (solution === null) return [];
  const extraMoves = moves - solution.length;
  if (extraMoves > 0)
    return [{ type: 'text', text: `It can be done in ${solution.length}.`, tone: 'dim' }];
  const text = extraMoves === 0 ? '★ The shortest proof' : '★ Shorter than its maker’s';
  return [{ type: 'text', text, tone: 'gold' }];
}

/** The panel shown over a proof once it is won. */
export const createWinPanel = (level: Level, moves: number, hints: KeyHint[]): ScreenView => ({
  layout: 'panel',
  title: 'Q.E.D.',
  blocks: [
    { type: 'text', text: escapeBraces(level.title), tone: 'accent' },
    { type: 'text', text: `Proved in ${formatCount(moves, 'move')}`, tone: 'strong' },
    ...compareWithShortest(moves, level),
  ],
  hints,
});
