import type { BannerView, GameEvent, RunOptions } from '@void-gladiator/protocol';
import type { Random, Vec } from '@void-gladiator/shared';
import type { Offer, Player } from './player.ts';
import type { WorldState } from './world.ts';

/** All of a run, as plain data: taken through JSON at any tick, it goes on identically. */
export interface RunState {
  options: RunOptions;
  tick: number;
  /** Each wave is planned from a stream of its own, so that play cannot change a seed's waves. */
  random: { offers: Random; combat: Random };
  wave: WaveState;
  /** The ids of those in force. Replaced, never changed in place: see `lawOf`. */
  edicts: readonly string[];
  favour: FavourState;
  players: Player[];
  world: WorldState;
  ui: UiState;
  effects: { events: GameEvent[]; freezeTicks: number };
  tally: Tally;
}

export interface WaveState {
  number: number;
  stage: 'fighting' | 'cleared' | 'choosing' | 'ending' | 'over';
  /** Ticks in this stage. */
  stageTicks: number;
  /** The time that `arrivals` go by. It runs fast while the arena is empty. */
  clock: number;
  /** Still to come, soonest first. */
  arrivals: Arrival[];
  /** Ticks since the last arrival, or for which the next has had no room. */
  overtimeTicks: number;
  unhurt: boolean;
  /** How much of a lesson's goal has been done. */
  progress: number;
  /** The offers still to be made before the next wave. */
  offersDue: Offer['kind'][];
}

export interface Arrival {
  atTick: number;
  enemy: string;
  points: Vec[];
  /** Whether a banner names the enemy. */
  announced: boolean;
}

export interface FavourState {
  points: number;
  idleTicks: number;
  /** The highest level reached since the last hit. Only a new high earns a gift. */
  peak: number;
}

export interface UiState {
  message: { text: string; ticksLeft: number } | null;
  banner: (BannerView & { ticksLeft: number }) | null;
}

/** What the summary is made from. */
export interface Tally {
  /** Once won, a run stays won. */
  outcome: 'fell' | 'won' | null;
  score: number;
  /** Ticks spent fighting, without the time spent on choices. */
  ticks: number;
  kills: number;
  parries: number;
  killedBy: string | null;
  /** The kinds of enemy that have appeared. */
  met: string[];
  /** The level of Favour at regular times. */
  favourChart: number[];
}
