import type { Attack, Hazard, Strips } from './enemy.ts';
import type { StatChange } from './upgrade.ts';

/** What holds for a whole fight. Unless it says otherwise, each is a multiplier that starts at 1. */
export interface Rules {
  enemyHealth: number;
  enemySpeed: number;
  enemyShotSpeed: number;
  /** Of each wave's common enemies. */
  crowding: number;
}

/** How a difficulty or an edict bends the game. */
export interface Terms {
  /** Added to the score multiplier: 0.25 is a quarter more. */
  scoreBonus: number;
  rules?: Partial<Rules>;
  /** To every gladiator. */
  changes?: readonly StatChange[];
  /** How often an enemy shot bounces off a wall. */
  enemyShotBounces?: number;
  /** Darkness: how far a gladiator can see. */
  sight?: number;
  noGifts?: true;
  /** Laid as each wave starts. */
  strips?: Strips;
  weather?: Weather;
  /** Made by each common enemy as it dies. One that was summoned summons no other. */
  onEnemyDeath?: readonly Attack[];
}

/** A hazard that falls near a player, again and again. */
export interface Weather {
  hazard: Hazard;
  everyTicks: number;
  scatter: number;
}

export interface Difficulty extends Terms {
  name: string;
  text: string;
}

export interface Edict extends Terms {
  /** Shown as tiles, one a word. */
  words: string;
  text: string;
}
