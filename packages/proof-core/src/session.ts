// One sitting at a proof: its turns, undo and restart.
import { startProof, type ProofState } from './board/proof-state.ts';
import type { Level } from './pack/pack.ts';
import { takeTurn, type TurnResult } from './turn/take-turn.ts';
import type { Move } from './words.ts';

type Deed = Move | 'restart';

/** Plain JSON. Turns are deterministic, so what was done fixes every state, back to the first. */
export interface SessionSnapshot {
  history: Deed[];
}

export interface ProofSession {
  state(): ProofState;
  /** The moves since the start, or since the last restart. */
  moves(): Move[];
  /** A refused move changes nothing, and is not counted. */
  play(move: Move): TurnResult;
  /** Takes back a turn or a restart. Gives `false` if there is none. */
  undo(): boolean;
  /** Does nothing at the start, so that one undo always takes it back. */
  restart(): void;
  snapshot(): SessionSnapshot;
  /** Takes a snapshot of a session of the same level. */
  restore(snapshot: SessionSnapshot): void;
}

export function createProofSession(level: Level): ProofSession {
  const start = startProof(level);
  let past: { deed: Deed; state: ProofState }[] = [];
  const state = (): ProofState => past.at(-1)?.state ?? start;
  const history = (): Deed[] => past.map(({ deed }) => deed);

  function play(move: Move): TurnResult {
    const turn = takeTurn(state(), move);
    if (turn.refusal === null) past.push({ deed: move, state: turn.state });
    return turn;
  }

  function restart(): void {
    if (state() !== start) past.push({ deed: 'restart', state: start });
  }

  return {
    state,
    play,
    restart,
    moves() {
      const deeds = history();
      return deeds.slice(deeds.lastIndexOf('restart') + 1).filter((deed) => deed !== 'restart');
    },
    undo: () => past.pop() !== undefined,
    snapshot: () => ({ history: history() }),
    restore(snapshot) {
      past = [];
      for (const deed of snapshot.history) {
        if (deed === 'restart') restart();
        else play(deed);
      }
    },
  };
}
