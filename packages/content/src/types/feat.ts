// A feat is earned when one measure reaches a target, while all of its conditions hold. Feats are
// outside the rules: they are read from a run's Views and summary, and never change a fight.
import type { GameMode, Rgb } from '@void-gladiator/protocol';

export interface Feat {
  name: string;
  /** What to do, in at most 70 characters. */
  text: string;
  /** An `early` feat comes in a player's first runs. The next goal is chosen from the easier ones. */
  tier: 'early' | 'middle' | 'hard';
  goal: FeatGoal;
  reward: FeatReward;
}

export interface FeatReward {
  type: 'card' | 'gladiator' | 'trim';
  /** A key into `UPGRADES`, `GLADIATORS` or `TRIMS`. */
  id: string;
}

export type FeatGoal =
  | FightGoal<'wave', WaveMeasure>
  | FightGoal<'run', RunMeasure>
  | CoopGoal
  | { scope: 'career'; measure: CareerMeasure; target: number }
  /** `target` is the number of proofs in the built-in world. */
  | { scope: 'proofs'; world: string; target: number };

export interface FightGoal<Scope, Measure> {
  scope: Scope;
  measure: Measure;
  target: number;
  /** Without this, the goal is for the Campaign and the Daily. */
  mode?: GameMode;
  /** A key into `GLADIATORS`. Without this, any gladiator will do. */
  gladiator?: string;
  conditions?: readonly FeatCondition<Measure>[];
}

/** It is judged when a co-op match ends, for each player who fought in it. */
export type CoopGoal = Omit<FightGoal<'coop', CoopMeasure>, 'mode' | 'gladiator'>;

export type FeatCondition<Measure> =
  | { type: 'at_least'; measure: Measure; value: number }
  | { type: 'at_most'; measure: Measure; value: number }
  /** These sources, named as in `RunSummary.damage`, dealt this share of a cleared wave's damage. */
  | { type: 'damage_share'; sources: readonly string[]; share: number }
  | { type: 'masteries'; schools: readonly string[] }
  | { type: 'difficulty'; id: string };

/** What is measured in one wave, from its start until it is cleared. */
export type WaveMeasure =
  /** The wave's number. */
  | 'wave'
  /** Each of these three is 1 once the wave is cleared, and 0 until then. */
  | 'cleared'
  | 'bossBeaten'
  | 'eliteOrBossBeaten'
  | 'hitsTaken'
  | 'dashes'
  | 'dashThroughs'
  | 'parries'
  | 'volleys'
  /** The time spent standing still while an enemy is in the arena. */
  | 'stillSeconds'
  /** The hearts left when the wave's elite or boss was slain. */
  | 'heartsAtKill'
  | 'bargains'
  | 'edicts';

/** What is measured over a run. Where a measure can fall, its present value counts. */
export type RunMeasure =
  /** 1 once the run is won. */
  | 'won'
  | 'wavesCleared'
  | 'unhurtWavesInARow'
  | 'rank'
  | 'favour'
  | 'hitsTaken'
  | 'specials'
  | 'coins'
  | 'coinsSpent'
  /** The schools whose bonus is held. */
  | 'bonuses'
  /** The cards held of the school with the most. */
  | 'cardsInOneSchool'
  | 'masteries'
  | 'fusions'
  | 'enemiesBurning'
  | 'enemiesStunned'
  | 'killsInASecond';

/** What is measured in a finished co-op match. */
export type CoopMeasure =
  | 'won'
  | 'wavesCleared'
  | 'players'
  /** The partners that the player revived. */
  | 'revivals'
  /** The parries of the player who has the fewest. */
  | 'fewestParries'
  /** The lowest damage that a player dealt, divided by the highest. */
  | 'damageBalance';

/** What is measured over all runs. A gladiator's win counts if it opened a rank. */
export type CareerMeasure = 'kills' | 'gladiatorsWithWins';

/** The colours of a gladiator's armour. Only the local player sees them. */
export interface Trim {
  name: string;
  /** The left side and the right side. */
  colors: readonly [Rgb, Rgb];
}
