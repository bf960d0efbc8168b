import { LONGEST_FLASH_TICKS, type Cell } from '@void-gladiator/protocol';
import { piecesOf, type ProofEvent, type ProofState } from '../../engine.ts';
import type { Level } from '../../pack/pack.ts';
import { createSession } from '../../session.ts';
import type { Move } from '../../words.ts';

/** A session, and what the screen remembers of its last turn. */
export interface Attempt {
  state(): ProofState;
  moves(): Move[];
  lastTurn(): { events: readonly ProofEvent[]; refusal: string | null };
  ageTicks(): number;
  /** Where the player is, or last was. */
  focus(): Cell;
  tick(): void;
  play(move: Move): void;
  undo(): void;
  restart(): void;
}

const NO_TURN = { events: [], refusal: null };

export function createAttempt(level: Level): Attempt {
  const session = createSession(level);
  let lastTurn: ReturnType<Attempt['lastTurn']> = NO_TURN;
  let ageTicks = 0;
  let focus: Cell = { x: 0, y: 0 };

  function show(turn: typeof lastTurn): void {
    const you = piecesOf(session.state()).find(({ properties }) => properties.includes('you'));
    if (you) focus = { x: you.x, y: you.y };
    lastTurn = turn;
    ageTicks = 0;
  }

  show(NO_TURN);
  return {
    state: () => session.state(),
    moves: () => session.moves(),
    lastTurn: () => lastTurn,
    ageTicks: () => ageTicks,
    focus: () => focus,
    tick: () => void (ageTicks = Math.min(LONGEST_FLASH_TICKS, ageTicks + 1)),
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
