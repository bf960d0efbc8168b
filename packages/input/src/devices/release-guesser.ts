// The interface through which a platform that sends no key releases supplies its own guesses.
// The terminal-input package implements it.
import type { Direction } from '@void-gladiator/protocol';
import type { FightControl } from '../binding-lookup.ts';
import type { Keystroke } from './keystroke.ts';

/** Interprets `unpaired` key events, for which no release will arrive. */
export interface ReleaseGuesser {
  /**
   * Decides whether a key event that will get no release is a press or a repeat. The result may
   * start with a `late_press`, if this event shows that the previous one was a press.
   */
  classify(key: string, atMs: number): Keystroke[];
  /**
   * Returns a `late_press` for an earlier event that could have been a press or a repeat, once
   * enough time has passed to show that it was a press. It is called once a poll.
   */
  flush(nowMs: number): Keystroke[];
  /** Returns the key last passed to `classify`, or null after `forgetLastKey`. */
  lastKey(): string | null;
  forgetLastKey(): void;
  /**
   * Returns a guesser with nothing held. It is called when a fight starts or all keys are released.
   */
  createHeldKeyGuesser(): HeldKeyGuesser;
}

/** Guesses which controls the player is holding during a fight. */
export interface HeldKeyGuesser {
  /** Receives every keystroke, including those whose release will be reported. */
  handleKeystroke(keystroke: Keystroke, fightControl: FightControl): void;
  /** Drops the guesses that have timed out. It is called at the end of each tick. */
  expire(nowMs: number): void;
  holdsAt(atMs: number): GuessedHolds;
}

/** The controls that the player is probably holding. Directions are listed oldest first. */
export interface GuessedHolds {
  move: readonly Direction[];
  aim: readonly Direction[];
  fire: boolean;
}

/**
 * The default guesser: a key event that will get no release is a single press, and holds nothing
 * down.
 */
export const NO_RELEASE_GUESSING: ReleaseGuesser = {
  classify: (key, atMs) => [{ key, atMs, kind: 'press', release: 'guessed' }],
  flush: () => [],
  lastKey: () => null,
  forgetLastKey: () => undefined,
  createHeldKeyGuesser: () => ({
    handleKeystroke: () => undefined,
    expire: () => undefined,
    holdsAt: () => ({ move: [], aim: [], fire: false }),
  }),
};
