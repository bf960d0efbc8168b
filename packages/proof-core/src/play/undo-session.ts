// A proof being played, with its history of turns for undo and restart.
import { createInitialProofState, type ProofState } from '../board/proof-state.ts';
import type { Level } from '../pack/pack-types.ts';
import { takeTurn, type TurnResult } from '../turn/take-turn.ts';
import type { Move } from '../words-and-moves.ts';

type HistoryEntry = Move | 'restart';

/**
 * A session as plain JSON. Turns are deterministic, so the history is enough to rebuild every
 * state.
 */
export interface SessionSnapshot {
  history: HistoryEntry[];
}

export interface ProofSession {
  state(): ProofState;
  /** The moves since the start, or since the last restart. */
  moves(): Move[];
  /** Plays one turn. A refused move changes nothing, and is not counted. */
  play(move: Move): TurnResult;
  /** Undoes a turn or a restart. Returns `false` if there is nothing to undo. */
  undo(): boolean;
  /**
   * Returns to the starting board. Repeated restarts count as one, so a single undo reverses them.
   */
  restart(): void;
  snapshot(): SessionSnapshot;
  /** Replaces the history with the snapshot's, which must come from the same level. */
  restore(snapshot: SessionSnapshot): void;
}

export function createProofSession(level: Level): ProofSession {
  const start = createInitialProofState(level);
  let past: { entry: HistoryEntry; state: ProofState }[] = [];
  const state = (): ProofState => past.at(-1)?.state ?? start;
  const history = (): HistoryEntry[] => past.map(({ entry }) => entry);

  function play(move: Move): TurnResult {
    const turn = takeTurn(state(), move);
    if (turn.refusal === null) past.push({ entry: move, state: turn.state });
    return turn;
  }

  function restart(): void {
    if (state() !== start) past.push({ entry: 'restart', state: start });
  }

  return {
    state,
    play,
    restart,
    moves() {
      const entries = history();
      return entries
        .slice(entries.lastIndexOf('restart') + 1)
        .filter((entry) => entry !== 'restart');
    },
    undo: () => past.pop() !== undefined,
    snapshot: () => ({ history: history() }),
    restore(snapshot) {
      past = [];
      for (const entry of snapshot.history) {
        if (entry === 'restart') restart();
        else play(entry);
      }
    },
  };
}
