import { MAX_FLASH_TICKS, type BoardCell } from '@void-gladiator/protocol';
import {
  createProofSession,
  listPieces,
  listActiveRules,
  getProofStatus,
  type LivePiece,
  type ProofEvent,
  type ProofState,
  type ProofStatus,
  type Level,
  type Move,
  type Rule,
} from '@void-gladiator/proof-core';

/** What the screen needs of a state. It is read once a turn, and looked at every tick. */
interface Position {
  status: ProofStatus;
  pieces: readonly LivePiece[];
  rules: readonly Rule[];
}

/** A session, and what the screen remembers of its last turn. */
export interface Attempt {
  position(): Position;
  moves(): Move[];
  lastTurn(): { events: readonly ProofEvent[]; refusal: string | null };
  ageTicks(): number;
  /** Where the player is, or last was. */
  focus(): BoardCell;
  tick(): void;
  play(move: Move): void;
  undo(): void;
  restart(): void;
}

const NO_TURN = { events: [], refusal: null };

const positionOf = (state: ProofState): Position => ({
  status: getProofStatus(state),
  pieces: listPieces(state),
  rules: listActiveRules(state),
});

export function createAttempt(level: Level): Attempt {
  const session = createProofSession(level);
  let position: Position;
  let lastTurn: ReturnType<Attempt['lastTurn']> = NO_TURN;
  let ageTicks = 0;
  let focus: BoardCell = { x: 0, y: 0 };

  function show(turn: typeof lastTurn): void {
    position = positionOf(session.state());
    const you = position.pieces.find(({ properties }) => properties.includes('you'));
    if (you) focus = { x: you.x, y: you.y };
    lastTurn = turn;
    ageTicks = 0;
  }

  show(NO_TURN);
  return {
    position: () => position,
    moves: () => session.moves(),
    lastTurn: () => lastTurn,
    ageTicks: () => ageTicks,
    focus: () => focus,
    tick: () => void (ageTicks = Math.min(MAX_FLASH_TICKS, ageTicks + 1)),
    play: (move) => show(session.play(move)),
    undo() {
      session.undo();
      show(NO_TURN);
    },
    restart() {
      session.restart();
      show(NO_TURN);
    },
  };
}
