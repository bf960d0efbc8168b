// A ghost is a recorded run that the player races. It is only drawn: nothing here reaches the state,
// the View, a run's options or its replay.
import type { RunSummary } from './run.ts';
import type { Scene } from './scene.ts';
import type { View } from './view.ts';

/** What a Frame shows of a ghost, at the same moment of the same wave as the player. */
export interface GhostView {
  /** It comes from a file. */
  name: string;
  /** `null` once it has faded away, and between waves. */
  figure: GhostFigure | null;
  /** The player's score minus the ghost's, or `null` in a wave that its replay lacks. */
  scoreGap: number | null;
  status: GhostStatus;
  /** Whether it was played under another release's rules, so that its waves may differ. */
  hasOtherRules: boolean;
  isSlowed: boolean;
}

/** How a ghost's replay ends. `finished` is a victory, and `left` is a run that was ended or saved. */
export type GhostEnding = 'fell' | 'finished' | 'left' | 'cut off';

/** `absent` is for a wave that comes before, or between, the sittings in its file. */
export type GhostStatus = 'fighting' | 'cleared' | 'absent' | GhostEnding;

export interface GhostFigure {
  /** A key into `Looks.actors`. */
  look: string;
  x: number;
  y: number;
  facing: number;
  pose: 'standing' | 'walking' | 'dashing' | 'fallen';
  /** From 0 to 1. It is below 1 while the figure fades in or out. */
  opacity: number;
}

/** A ghost that is ready to be raced, any number of times. */
export interface Ghost {
  /** `run` has just been started or continued. The race can read its View, and nothing else. */
  startRace(run: { id: string; view(): View }): Race;
}

export interface Race {
  /** Wraps the run's scene or its game over: it shows the ghost, and a restart races it again. */
  addTo(scene: Scene): Scene;
  describeResult(summary: RunSummary): RaceResult;
}

export interface RaceResult {
  /** Plain text. */
  text: string;
  isWon: boolean;
}
