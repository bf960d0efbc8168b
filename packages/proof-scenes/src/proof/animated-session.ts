import {
  MAX_BOARD_ANIMATION_TICKS,
  type BoardAction,
  type BoardCell,
} from '@void-gladiator/protocol';
import {
  createProofSession,
  listPieces,
  listActiveRules,
  getProofStatus,
  type PieceInfo,
  type ProofEvent,
  type ProofState,
  type ProofStatus,
  type Level,
  type Move,
  type Rule,
  type SessionSnapshot,
} from '@void-gladiator/proof-core';

/** What the screen needs from a `ProofState`. It is computed once a turn, not on every tick. */
export interface BoardSummary {
  status: ProofStatus;
  pieces: readonly PieceInfo[];
  rules: readonly Rule[];
  /** The number of moves since the start, or since the last restart. */
  moveCount: number;
}

/** A proof being played, plus what the screen needs to animate the last turn. */
export interface AnimatedProofSession {
  summary(): BoardSummary;
  state(): ProofState;
  moves(): Move[];
  snapshot(): SessionSnapshot;
  /** The number of pieces on the board after each entry of the snapshot's history. */
  pieceCounts(): number[];
  lastTurn(): { events: readonly ProofEvent[]; refusal: string | null };
  lastAction(): BoardAction;
  /** Ticks since the last turn, up to `MAX_BOARD_ANIMATION_TICKS`. */
  ageTicks(): number;
  /**
   * The cell of a thing, or else a word, that the player controls. If there is none, the cell where one was last
   * seen.
   */
  focus(): BoardCell;
  tick(): void;
  /** Whether this tick has done all the work that it may, so further input should wait. */
  isTickBudgetSpent(): boolean;
  play(move: Move): void;
  undo(count?: number): void;
  restart(): void;
  /** Restarts, and forgets the history. */
  clear(): void;
}

/** Two turns of the most crowded board, or over a hundred of an ordinary one. */
const MAX_PIECES_PER_TICK = 6000;

/**
 * Restoring plays every turn again, and a turn takes longer on a board with more pieces. This limits
 * the pieces on the board, added up over all of the turns.
 */
export const MAX_PIECES_PLAYED = 300_000;

const NO_TURN = { events: [], refusal: null };

const summarize = (state: ProofState, moveCount: number): BoardSummary => ({
  status: getProofStatus(state),
  pieces: listPieces(state),
  rules: listActiveRules(state),
  moveCount,
});

function actionKindOf(events: readonly ProofEvent[]): BoardAction['kind'] {
  const moves = events
    .filter((event) => event.type === 'moved')
    .filter(({ by }) => by === 'player');
  if (moves.length === 0) return 'wait';
  return moves.some(({ pushed }) => pushed) ? 'push' : 'step';
}

/** A snapshot that does not fit the level, or would take too long to restore, is ignored. */
export function createAnimatedProofSession(
  level: Level,
  snapshot?: SessionSnapshot,
): AnimatedProofSession {
  let proof = createProofSession(level);
  if (snapshot) proof.restore(snapshot, MAX_PIECES_PLAYED);
  if (proof.state().won) proof = createProofSession(level);
  let summary: BoardSummary;
  let lastTurn: ReturnType<AnimatedProofSession['lastTurn']> = NO_TURN;
  let lastAction: BoardAction = { count: 0, kind: 'start' };
  let ageTicks = 0;
  let piecesThisTick = 0;
  let focus: BoardCell = { x: 0, y: 0 };

  function show(turn: typeof lastTurn, kind = actionKindOf(turn.events)): void {
    summary = summarize(proof.state(), proof.moves().length);
    const yous = summary.pieces.filter(({ properties }) => properties.includes('you'));
    const you = yous.find((piece) => piece.kind === 'thing') ?? yous[0];
    if (you) focus = { x: you.x, y: you.y };
    lastTurn = turn;
    lastAction = { count: lastAction.count + 1, kind };
    piecesThisTick += summary.pieces.length;
    ageTicks = 0;
  }

  show(NO_TURN, 'start');
  return {
    summary: () => summary,
    state: () => proof.state(),
    moves: () => proof.moves(),
    snapshot: () => proof.snapshot(),
    pieceCounts: () => proof.pieceCounts(),
    lastTurn: () => lastTurn,
    lastAction: () => lastAction,
    ageTicks: () => ageTicks,
    focus: () => focus,
    tick() {
      ageTicks = Math.min(MAX_BOARD_ANIMATION_TICKS, ageTicks + 1);
      piecesThisTick = 0;
    },
    isTickBudgetSpent: () => piecesThisTick >= MAX_PIECES_PER_TICK,
    play: (move) => show(proof.play(move)),
    undo(count = 1) {
      for (let undone = 0; undone < count; undone++) proof.undo();
      show(NO_TURN, 'undo');
    },
    restart() {
      proof.restart();
      show(NO_TURN, 'restart');
    },
    clear() {
      proof = createProofSession(level);
      show(NO_TURN, 'restart');
    },
  };
}
