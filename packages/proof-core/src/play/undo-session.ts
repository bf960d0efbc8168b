// A proof being played, with its history of turns for undo and restart.
import { createInitialProofState, type ProofState } from '../board/proof-state.ts';
import type { Level } from '../pack/pack-types.ts';
import { takeTurn, takeTurnWithoutEvents, type TurnResult } from '../turn/take-turn.ts';
import type { Move } from '../words-and-moves.ts';

type HistoryEntry = Move | 'restart';

/**
 * A session as plain JSON. Turns are deterministic, so the history is enough to rebuild every
 * state.
 */
export interface SessionSnapshot {
  history: HistoryEntry[];
  /** The state that each of a trusted pack's mechanics has reached, by id. Absent if none has any. */
  mechanics?: Record<string, { version: number; state: unknown }> | undefined;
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
  /** The number of pieces on the board after each entry of the history. */
  pieceCounts(): number[];
  /**
   * Replaces the history with the snapshot's, which must come from the same level. Returns `false`,
   * and changes nothing, if the mechanics now have another version or reach another state, or if the
   * `pieceCounts` would add up to more than `maxPiecesPlayed`.
   */
  restore(snapshot: SessionSnapshot, maxPiecesPlayed?: number): boolean;
}

function snapshotMechanics({ compiled, mechanicStates }: ProofState): SessionSnapshot['mechanics'] {
  const entries = compiled.level.language.scripts.flatMap(({ id, state }) =>
    state === null
      ? []
      : [
          [
            id,
            {
              version: state.version,
              state: JSON.parse(mechanicStates[id] ?? state.initial) as unknown,
            },
          ] as const,
        ],
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function createProofSession(level: Level): ProofSession {
  const start = createInitialProofState(level);
  let past: { entry: HistoryEntry; state: ProofState }[] = [];
  const state = (): ProofState => past.at(-1)?.state ?? start;
  const history = (): HistoryEntry[] => past.map(({ entry }) => entry);

  function record<Turn extends Omit<TurnResult, 'events'>>(move: Move, turn: Turn): Turn {
    if (turn.refusal === null) past.push({ entry: move, state: turn.state });
    return turn;
  }

  function restart(): void {
    if (state() !== start) past.push({ entry: 'restart', state: start });
  }

  return {
    state,
    play: (move) => record(move, takeTurn(state(), move)),
    restart,
    moves() {
      const entries = history();
      return entries
        .slice(entries.lastIndexOf('restart') + 1)
        .filter((entry) => entry !== 'restart');
    },
    undo: () => past.pop() !== undefined,
    snapshot() {
      const mechanics = snapshotMechanics(state());
      return mechanics ? { history: history(), mechanics } : { history: history() };
    },
    pieceCounts: () => past.map((each) => each.state.pieces.length),
    restore(snapshot, maxPiecesPlayed = Infinity) {
      const replaced = past;
      let piecesPlayed = 0;
      past = [];
      for (const entry of snapshot.history) {
        if (entry === 'restart') restart();
        else record(entry, takeTurnWithoutEvents(state(), entry));
        piecesPlayed += state().pieces.length;
        if (piecesPlayed > maxPiecesPlayed) break;
      }
      const fits =
        piecesPlayed <= maxPiecesPlayed &&
        JSON.stringify(snapshotMechanics(state())) === JSON.stringify(snapshot.mechanics);
      if (!fits) past = replaced;
      return fits;
    },
  };
}
