import type { Block, Hint, ScreenView } from '@void-gladiator/protocol';
import { formatCount, escapeBraces } from '@void-gladiator/ui';
import type { Level } from '@void-gladiator/proof-core';

function verdictOf(moves: number, { solution }: Level): Block[] {
  if (solution === null) return [];
  const spare = moves - solution.length;
  if (spare > 0)
    return [{ type: 'text', text: `It can be done in ${solution.length}.`, tone: 'dim' }];
  const text = spare === 0 ? '★ The shortest proof' : '★ Shorter than its maker’s';
  return [{ type: 'text', text, tone: 'gold' }];
}

export const winPanel = (level: Level, moves: number, hints: Hint[]): ScreenView => ({
  layout: 'panel',
  title: 'Q.E.D.',
  blocks: [
    { type: 'text', text: escapeBraces(level.title), tone: 'accent' },
    { type: 'text', text: `Proved in ${formatCount(moves, 'move')}`, tone: 'strong' },
    ...verdictOf(moves, level),
  ],
  hints,
});
