import type {
  EnemyAttack,
  HazardSpec,
  HazardLinesAttack,
  MovingWallAttack,
  WardSpec,
} from './enemy.ts';
import type { StatChange } from './perk.ts';

/** Multipliers for all enemies in a run. Each is 1 unless a difficulty or an edict changes it. */
export interface EnemyMultipliers {
  enemyHealth: number;
  enemySpeed: number;
  enemyShotSpeed: number;
  /** Multiplies the number of common enemies in each wave. */
  enemyCount: number;
}

/** The changes that one difficulty, rank or edict makes to a run. */
export interface ModifierSpec {
  /** Added to the score multiplier: 0.25 gives 25% more score. */
  scoreBonus: number;
  rules?: Partial<EnemyMultipliers>;
  /** Stat changes that apply to every gladiator. */
  changes?: readonly StatChange[];
  /** How many times an enemy shot bounces off a wall. */
  enemyShotBounces?: number;
  /** If set, the arena goes dark and a gladiator sees only this far. */
  sight?: number;
  /** If set, the crowd throws no pickups. */
  noPickups?: true;
  /** Lines of hazard that are placed when each wave starts. */
  hazardLines?: HazardLinesAttack;
  fallingHazards?: FallingHazards;
  /** Attacks that each common enemy makes when it dies. A summoned enemy cannot summon another. */
  onEnemyDeath?: readonly EnemyAttack[];
  /** Shots added to each side of a common enemy's aimed volley, `stepTurns` apart. */
  flankingShots?: { perSide: number; stepTurns: number };
  /** A hazard that covers the path of each enemy's charge. */
  chargeHazard?: HazardSpec;
  /** A hazard that is placed where each dash ends. */
  dashHazard?: HazardSpec;
  /** Wards for kinds of enemy that otherwise cast none, by enemy id. */
  wards?: Readonly<Record<string, WardSpec>>;
  /** Attacks that each elite and boss makes every `everyTicks`, on top of its own. */
  eliteOrBossAttacks?: { everyTicks: number; attacks: readonly EnemyAttack[] };
  /** Attacks that a boss makes as it enters its last phase. */
  onBossLastPhase?: readonly EnemyAttack[];
  /** Enemies that spawn around a player every `everyTicks`, until the wave's last group is in. */
  ambush?: { everyTicks: number; enemy: string; count: number };
  /** One of `walls` crosses the arena every `everyTicks`, each in turn. */
  movingWalls?: { everyTicks: number; walls: readonly MovingWallAttack[] };
}

/** A hazard that is dropped within `scatter` units of a player every `everyTicks`. */
export interface FallingHazards {
  hazard: HazardSpec;
  everyTicks: number;
  scatter: number;
}

export interface Difficulty extends ModifierSpec {
  name: string;
  text: string;
}

export interface Edict extends ModifierSpec {
  /** The edict's name, shown with each word on a tile. */
  words: string;
  text: string;
}

/** The one condition that a rank adds to those of the ranks below it. */
export interface Rank extends ModifierSpec {
  /** The rank's number in Roman numerals. */
  numeral: string;
  name: string;
  text: string;
}
