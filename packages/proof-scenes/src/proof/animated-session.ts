import { MAX_BOARD_ANIMATION_TICKS, type BoardCell } from '@void-gladiator/protocol';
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
} from '@void-gladiator/proof-core';

/** What the screen needs from a `ProofState`. It is computed once a turn, not on every tick. */
interface BoardSummary {
  status: ProofStatus;
  pieces: readonly PieceInfo[];
  rules: readonly Rule[];
}

/** A proof being played, plus what the screen needs to animate the last turn. */
export interface AnimatedProofSession {
  summary(): BoardSummary;
  moves(): Move[];
  lastTurn(): { events: readonly ProofEvent[]; refusal: string | null };
  /** Ticks since the last turn, up to `MAX_BOARD_ANIMATION_TICKS`. */
  ageTicks(): number;
  /**
   * The cell of a thing that the player controls. If there is none, the cell where one was last
   * seen.
   */
  focus(): BoardCell;
  tick(): void;
  play(move: Move): void;
  undo(): void;
  restart(): void;
}

const NO_TURN = { events: [], refusal: null };

const summarize = (state: ProofState): BoardSummary => ({
  status: getProofStatus(state),
  pieces: listPieces(state),
  rules: listActiveRules(state),
});

export function createAnimatedProofSession(level: Level): AnimatedProofSession {
  const proof = createProofSession(level);
  let summary: BoardSummary;
  let lastTurn: ReturnType<AnimatedProofSession['lastTurn']> = NO_TURN;
  let ageTicks = 0;
  let focus: BoardCell = { x: 0, y: 0 };

  function show(turn: typeof lastTurn): void {
    summary = summarize(proof.state());
    const you = summary.pieces.find(({ properties }) => properties.includes('you'));
    if (you) focus = { x: you.x, y: you.y };
    lastTurn = turn;
    ageTicks = 0;
  }

  show(NO_TURN);
  return {
    summary: () => summary,
    moves: () => proof.moves(),
    lastTurn: () => lastTurn,
    ageTicks: () => ageTicks,
    focus: () => focus,
    tick: () => void (ageTicks = Math.min(MAX_BOARD_ANIMATION_TICKS, ageTicks + 1)),
    play: (move) => show(proof.play(move)),
    undo() {
      proof.undo();
      show(NO_TURN);
    },
    restart() {
      proof.restart();
      show(NO_TURN);
    },
  };
}
