// A proof being played: its board, its hints, and whether it can still earn a star.
import type { Level, Move } from '@void-gladiator/proof-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createAnimatedProofSession, type AnimatedProofSession } from './animated-session.ts';
import { createHintSteps, type HintSteps } from './hints/hint-steps.ts';
import type { AttemptSlot } from './stored-attempt.ts';

export interface ProofAttemptOptions {
  level: Level;
  /** A clock, which limits how long a hint's search runs. */
  nowMs(): number;
  /** Without it, nothing is stored. */
  slot?: AttemptSlot;
  onWin?(moves: readonly Move[], usedMoveHint: boolean): void;
}

/** One try at a proof. It lasts through undo, restart and leaving, and ends with a win. */
export interface ProofAttempt {
  /** For reading. The functions below change the board. */
  session: AnimatedProofSession;
  hints: HintSteps;
  isWon(): boolean;
  usedMoveHint(): boolean;
  play(move: Move): void;
  undo(count: number): void;
  restart(): void;
  /** Begins a new attempt, with no history and no hint used. */
  startAgain(): void;
  /** Call it after each tick's input. */
  endTick(): void;
  /** Writes the attempt to the disk now. */
  flush(): void;
}

/** The longest that a move waits before it is written to the disk. */
const FLUSH_DELAY_TICKS = 2 * TICKS_PER_SECOND;

export function createProofAttempt(options: ProofAttemptOptions): ProofAttempt {
  const { level, nowMs, slot, onWin } = options;
  const stored = slot?.load();
  const session = createAnimatedProofSession(level, stored?.snapshot);
  let usedMoveHint = stored?.usedMoveHint ?? false;
  let hasChanged = false;
  let ticksUntilFlush = Infinity;
  const isWon = (): boolean => session.summary().status === 'won';

  function onMoveHint(): void {
    usedMoveHint = true;
    hasChanged = true;
  }
  const hints = createHintSteps({ level, session, nowMs, onMoveHint });

  function followBoard(): void {
    hints.followBoard();
    hasChanged = true;
  }

  function saveChanges(): void {
    if (!hasChanged) return;
    if (isWon()) slot?.clear();
    else slot?.save(session, usedMoveHint);
    hasChanged = false;
    ticksUntilFlush = Math.min(ticksUntilFlush, FLUSH_DELAY_TICKS);
  }

  function flush(): void {
    saveChanges();
    slot?.flush();
    ticksUntilFlush = Infinity;
  }

  return {
    session,
    hints,
    isWon,
    usedMoveHint: () => usedMoveHint,
    flush,
    play(move) {
      if (isWon()) return;
      session.play(move);
      followBoard();
      if (!isWon()) return;
      onWin?.(session.moves(), usedMoveHint);
      flush();
    },
    undo(count) {
      session.undo(count);
      followBoard();
    },
    restart() {
      session.restart();
      followBoard();
    },
    startAgain() {
      session.clear();
      hints.reset();
      usedMoveHint = false;
    },
    endTick() {
      hints.tick();
      saveChanges();
      if (--ticksUntilFlush <= 0) flush();
    },
  };
}
