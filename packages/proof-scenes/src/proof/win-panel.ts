import type { ScreenBlock, KeyHint, ScreenView } from '@void-gladiator/protocol';
import { formatCount, escapeBraces } from '@void-gladiator/ui';
import type { Level } from '@void-gladiator/proof-core';
import { earnsStar } from './earns-star.ts';

/** A win, as the panel tells of it. */
export interface WinSummary {
  moves: number;
  usedMoveHint: boolean;
  /** The fewest moves of any win without a move hint. */
  bestMoves: number | null;
}

function describeStar(level: Level, { moves, usedMoveHint, bestMoves }: WinSummary): ScreenBlock[] {
  const dim = (text: string): ScreenBlock => ({ type: 'text', text, tone: 'dim' });
  if (level.solution === null) return usedMoveHint ? [dim('A hint gave you a move.')] : [];
  const shortest = level.solution.length;
  if (usedMoveHint) {
    return [
      { type: 'text', text: 'No star: you took a move hint.', tone: 'plain' },
      dim(
        earnsStar(level, bestMoves)
          ? 'Your earlier star stays.'
          : `Win again in ${shortest} to earn it.`,
      ),
    ];
  }
  if (moves > shortest) return [dim(`It can be done in ${shortest}.`)];
  const text = moves === shortest ? '★ The shortest proof' : '★ Shorter than its maker’s';
  return [{ type: 'text', text, tone: 'gold' }];
}

/** The panel shown over a proof once it is won. */
export const createWinPanel = (level: Level, win: WinSummary, hints: KeyHint[]): ScreenView => ({
  layout: 'panel',
  title: 'Q.E.D.',
  blocks: [
    { type: 'text', text: escapeBraces(level.title), tone: 'accent' },
    { type: 'text', text: `Proved in ${formatCount(win.moves, 'move')}`, tone: 'strong' },
    ...describeStar(level, win),
  ],
  hints,
});
