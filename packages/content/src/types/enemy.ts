import type { EnemyView } from '@void-gladiator/protocol';

/**
 * The definition of a common enemy, an elite or a boss. Its id is also its key in `LOOKS.actors`.
 */
export interface EnemyKind {
  name: string;
  /** A tip on fighting this enemy, shown when the player first meets it. */
  tip: string;
  rank: EnemyView['rank'];
  health: number;
  radius: number;
  /** Knockback is divided by this, so a heavier enemy moves less. */
  weight: number;
  score: number;
  /** How much of a wave's spawn budget one of these enemies uses. */
  cost: number;
  /** How long the enemy is harmless and invulnerable after it spawns. */
  entranceTicks: number;
  phases: readonly [EnemyPhase, ...EnemyPhase[]];
  /** The id of the enemy that this is a segment or a child of. Lists of enemies leave it out. */
  partOf?: string;
  /** The enemy's shield blocks shots that come from within this angle of its facing. */
  shieldTurns?: number;
  ward?: WardSpec;
  /**
   * Segments that follow the enemy and die with it. The head takes `damageShare` of their damage.
   */
  tail?: { enemy: string; count: number; damageShare: number };
  onDeath?: readonly EnemyAttack[];
  /** If set, the enemy that this is `partOf` is invulnerable for as long as this one lives. */
  protectsOwner?: true;
  /**
   * If set, a pillar stops this enemy's charge and stuns it. While stunned, it takes `damageScale`
   * times the damage.
   */
  crash?: { stunTicks: number; damageScale: number };
}

/** The enemy makes its `count` nearest common enemies within `range` invulnerable. */
export interface WardSpec {
  range: number;
  count: number;
}

/** An enemy's behaviour over one range of its health. */
export interface EnemyPhase {
  /** The phase begins when health has fallen to this fraction. It is 1 for the first phase. */
  atHealth: number;
  /** If set, the phase also begins when no other enemy of this kind is left. */
  whenAlone?: true;
  /** If set, the arena goes dark and a gladiator sees only this far. */
  sight?: number;
  /**
   * The steps run in a loop. A stun restarts the loop, so the first step must not be an attack that
   * needs a warning before it.
   */
  steps: readonly [EnemyStep, ...EnemyStep[]];
}

/** One step of an enemy's behaviour: how it moves, turns and attacks for a number of ticks. */
export interface EnemyStep {
  ticks: number;
  /** Up to this many ticks are added at random, so that enemies of one kind fall out of sync. */
  randomExtraTicks?: number;
  /** If set, the step is skipped after the first loop of its phase. Such steps must come first. */
  once?: true;
  /** The step ends early when a player is within this distance. */
  untilWithin?: number;
  move: EnemyMovement;
  /** By default the enemy keeps turning to the nearest player. */
  face?: EnemyFacing;
  pose?: 'windup' | 'strike';
  /** The attacks happen when the step starts, and again every `everyTicks` if that is set. */
  attacks?: readonly EnemyAttack[];
  everyTicks?: number;
}

/** How an enemy turns during a step. */
export type EnemyFacing =
  /** Turns once, as the step starts, to where the player will be in `leadTicks`. */
  | { type: 'lock'; leadTicks: number }
  | { type: 'keep' }
  /** Keeps turning toward the player, at a limited rate. */
  | { type: 'track'; turnsPerSecond: number }
  /** Faces the direction of movement. */
  | { type: 'travel' }
  | { type: 'spin'; turnsPerSecond: number };

export type EnemyMovement =
  | { type: 'hold' }
  /**
   * Chases the player. Each enemy veers by its own angle, up to `flankTurns`, so a group surrounds.
   */
  | { type: 'chase'; unitsPerSecond: number; flankTurns: number }
  /** Strafes around the player at a distance of `range`. */
  | { type: 'circle'; unitsPerSecond: number; range: number }
  /** Dodges any shot within a distance of `notice`, and otherwise strafes around the player. */
  | { type: 'evade'; unitsPerSecond: number; range: number; notice: number }
  /** Moves in a straight line, bouncing off the walls. */
  | { type: 'drift'; unitsPerSecond: number }
  /** Moves in the facing direction. Hitting a wall ends the step. */
  | { type: 'charge'; unitsPerSecond: number }
  /** Moves in the facing direction, and slides along any wall that it meets. */
  | { type: 'advance'; unitsPerSecond: number }
  /** Runs laps of the arena, close to the walls. */
  | { type: 'lap'; unitsPerSecond: number }
  /** Teleports to the spot chosen by the enemy's last `mark` attack. */
  | { type: 'blink' }
  /** A tail segment stays `gap` units behind the segment in front. */
  | { type: 'follow'; gap: number }
  /** Goes round the enemy that this is `partOf`, at a distance of `range`. */
  | { type: 'orbit'; unitsPerSecond: number; range: number }
  /** Moves to the centre of the arena. */
  | { type: 'centre'; unitsPerSecond: number };

export type EnemyAttack =
  | VolleyAttack
  /** Shows a harmless warning strip in the facing direction until the step ends. */
  | { type: 'warn'; look: 'sight' | 'lane'; length: number; radius: number }
  /** Drops `count` hazards, each up to `scatter` units from the player or from the enemy itself. */
  | { type: 'hazard'; hazard: HazardSpec; at: 'player' | 'self'; count: number; scatter: number }
  | HazardLinesAttack
  | MovingWallAttack
  /** Casts evenly spaced beams, the first in the facing direction. They move with the enemy. */
  | { type: 'beams'; hazard: HazardSpec; count: number; turnsPerSecond: number }
  /** Casts a beam between the enemy and another of its kind. */
  | { type: 'pair_beam'; hazard: HazardSpec }
  /** Marks a teleport target, `distance` from where the player is heading, until the step ends. */
  | { type: 'mark'; distance: number; leadTicks: number }
  /** Spawns enemies, each after a marker on the floor has warned of it. */
  | { type: 'summon'; enemy: string; count: number }
  /**
   * Spawns enemies in place at once. The only warning is their `entranceTicks`, the time for which
   * a new enemy is harmless.
   */
  | { type: 'split'; enemy: string; count: number }
  /**
   * Spawns enemies at once, evenly spaced on a circle of radius `range`. Their `entranceTicks` are
   * the warning.
   */
  | { type: 'grow'; enemy: string; count: number; range: number }
  /** Copies the player's own weapon, as defined by their gladiator's `mirror` field. */
  | { type: 'mirror'; weapon: 'gun' | 'special' }
  /** Announces the final boss's next attack in a banner, with each word on a tile. */
  | { type: 'decree'; words: string }
  /** Shows an impact on the floor. It deals no damage. */
  | { type: 'stomp' };

/** Shots that an enemy fires together, in a fan or a ring. */
export interface VolleyAttack {
  type: 'volley';
  look: string;
  count: number;
  /** The angle between neighbouring shots. `1 / count` makes a ring. */
  stepTurns: number;
  unitsPerSecond: number;
  /** Leaves `count` evenly spaced openings, each `width` shots wide, starting at a random angle. */
  gaps?: { count: number; width: number };
}

/** An attack that places a hazard along each of some fixed lines of the arena. */
export interface HazardLinesAttack {
  type: 'hazard_lines';
  hazard: HazardSpec;
  lines: readonly { x: number; y: number; facing: number; length: number }[];
}

/** A straight hazard that shows its warning along one side of the arena, and then crosses it. */
export interface MovingWallAttack {
  type: 'moving_wall';
  /** The wall stays active until it has crossed the arena. */
  hazard: Omit<HazardSpec, 'activeTicks'>;
  from: 'left' | 'right' | 'top' | 'bottom';
  unitsPerSecond: number;
  /** The width of an opening at a random place in the wall. Without it, the wall is solid. */
  opening?: number;
}

/** An area that shows a warning for `warnTicks`, then harms gladiators for `activeTicks`. */
export interface HazardSpec {
  look: string;
  /** The cause of death that the game-over screen shows. */
  name: string;
  radius: number;
  warnTicks: number;
  activeTicks: number;
  /** If set, the hazard makes an `impact` event when it becomes active. */
  heavy?: true;
  /** If set, the hazard deals no damage, and multiplies a gladiator's speed by this instead. */
  slowsTo?: number;
  /** If set, the hazard deals no damage, and drags gladiators to its centre at this speed. */
  pullsUnitsPerSecond?: number;
  /** If set, the active hazard follows the nearest gladiator at this speed. */
  followsUnitsPerSecond?: number;
  /** Shots that the hazard fires as it becomes active. */
  volley?: VolleyAttack;
  /** If set, the hazard is not placed while another of the same name is in the arena. */
  oneAtATime?: true;
}
