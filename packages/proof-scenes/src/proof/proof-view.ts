import type { BoardView, BoardCell, KeyHint, SidePanelPart } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import type { PieceInfo, Level, Pack } from '@void-gladiator/proof-core';
import { createBoardView } from '../board/board-view.ts';
import {
  animationsForEvent,
  findMoveOrigins,
  createRuleLinesAfterTurn,
} from './turn-animations.ts';
import type { AnimatedProofSession, BoardSummary } from './animated-session.ts';
import type { ShownHint } from './hints/hint-steps.ts';
import { findHintedCell } from './hints/hinted-cell.ts';
import { createProofMessage } from './proof-message.ts';

/** Everything that the proof screen's view is built from. */
export interface ProofViewInput {
  pack: Pick<Pack, 'title' | 'nouns'>;
  level: Level;
  session: AnimatedProofSession;
  best: number | null;
  hint: ShownHint | null;
  usedMoveHint: boolean;
  /** The cell under the mouse. */
  hoveredCell: BoardCell | null;
  hints: KeyHint[];
}

const MAX_FRAIL_NOTES = 3;

/** Side panel lines that say what each FRAIL noun crumbles into, since no rule shows that. */
function frailNotesOf({ leaves }: Level, pieces: readonly PieceInfo[]): SidePanelPart[] {
  const frail = pieces.filter(({ properties }) => properties.includes('frail'));
  return [...new Set(frail.map(({ name }) => name))].slice(0, MAX_FRAIL_NOTES).map((name) => ({
    type: 'text',
    text: escapeBraces(
      `${name.toUpperCase()} leaves ${leaves.get(name)?.toUpperCase() ?? 'nothing'}`,
    ),
    tone: 'dim',
  }));
}

const statusText = ({ session, level, best, usedMoveHint }: ProofViewInput): string =>
  [
    `Moves ${session.moves().length}`,
    ...(best === null ? [] : [`Best ${best}`]),
    ...(level.solution ? [`Shortest ${level.solution.length}`] : []),
    ...(usedMoveHint ? ['Hinted'] : []),
  ].join(' · ');

/** The part of the view that only a turn changes. */
function createTurnView({ pack, level, session }: ProofViewInput): BoardView {
  const { events } = session.lastTurn();
  const origins = findMoveOrigins(events);
  const summary = session.summary();
  // With `from` last, V8 gives each copy a shape of its own, and reading them is many times slower.
  const pieces = summary.pieces.map((each) => ({ from: origins.get(each.id), ...each }));
  return createBoardView({ ...level, pieces }, pack.nouns, {
    title: escapeBraces(level.title),
    subtitle: escapeBraces(pack.title),
    cellAnimations: events.flatMap((event) => animationsForEvent(event, origins, pack.nouns)),
    lastAction: session.lastAction(),
    progress: { moves: session.moves().length, isWon: summary.status === 'won' },
    focus: session.focus(),
    side: [
      { type: 'heading', text: 'RULES' },
      { type: 'rules', rules: createRuleLinesAfterTurn(summary.rules, events, pack.nouns) },
      { type: 'gap' },
      ...frailNotesOf(level, pieces),
    ],
  });
}

/** Laying out a crowded board takes longer than a tick, so it is done once for each turn. */
const turnViews = new WeakMap<BoardSummary, BoardView>();

export function createProofView(input: ProofViewInput): BoardView {
  const { session, hints } = input;
  const summary = session.summary();
  const turnView = turnViews.get(summary) ?? createTurnView(input);
  turnViews.set(summary, turnView);
  return {
    ...turnView,
    status: statusText(input),
    ageTicks: session.ageTicks(),
    message: createProofMessage(input),
    cursor: findHintedCell(input),
    isBusy: input.hint?.step === 'searching' || undefined,
    hints,
  };
}
