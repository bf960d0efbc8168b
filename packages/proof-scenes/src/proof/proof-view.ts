import type { BoardView, BoardCell, KeyHint } from '@void-gladiator/protocol';
import type { CustomProperty, Level, Pack } from '@void-gladiator/proof-core';
import type { AnimatedProofSession, BoardSummary } from './animated-session.ts';
import type { ShownHint } from './hints/hint-steps.ts';
import { findHintedCell } from './hints/hinted-cell.ts';
import { createProofMessage } from './proof-message.ts';
import { createTurnView } from './turn-view.ts';

/** Everything that the proof screen's view is built from. */
export interface ProofViewInput {
  pack: Pick<Pack, 'title' | 'color' | 'nouns'>;
  level: Level;
  session: AnimatedProofSession;
  best: number | null;
  hint: ShownHint | null;
  usedMoveHint: boolean;
  /** The cell under the mouse. */
  hoveredCell: BoardCell | null;
  /** The property that the player has asked about with Tab. */
  explained?: CustomProperty | null;
  keyHints: KeyHint[];
}

/** `Hinted` takes the place of the best, which such an attempt cannot change. */
const statusText = ({ session, level, best, usedMoveHint }: ProofViewInput): string =>
  [
    `Moves ${session.summary().moveCount}`,
    ...(best === null || usedMoveHint ? [] : [`Best ${best}`]),
    ...(level.solution ? [`Shortest ${level.solution.length}`] : []),
    ...(usedMoveHint ? ['Hinted'] : []),
  ].join(' · ');

/** Laying out a crowded board takes longer than a tick, so it is done once for each turn. */
const turnViews = new WeakMap<BoardSummary, BoardView>();

export function createProofView(input: ProofViewInput): BoardView {
  const { session, keyHints } = input;
  const summary = session.summary();
  const turnView = turnViews.get(summary) ?? createTurnView(input);
  turnViews.set(summary, turnView);
  return {
    ...turnView,
    status: statusText(input),
    ageTicks: session.ageTicks(),
    message: createProofMessage(input),
    hintedCell: findHintedCell(input),
    isSearching: input.hint?.step === 'searching' || undefined,
    hints: keyHints,
  };
}
