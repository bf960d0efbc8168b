import type { EnemyView } from '@void-gladiator/protocol';

/** An enemy, elite or boss. Its id is also the key of its look. */
export interface EnemyKind {
  name: string;
  /** What it asks of the player, shown when it is first met. */
  lesson: string;
  rank: EnemyView['rank'];
  health: number;
  radius: number;
  /** Divides knockback. */
  weight: number;
  score: number;
  /** What it takes from a wave's budget. */
  cost: number;
  /** How long it stands harmless and untouchable after it appears. */
  entranceTicks: number;
  phases: readonly [Phase, ...Phase[]];
  /** Set on a piece or a child of another enemy, which lists leave out. */
  partOf?: string;
  /** Stops the shots that come from within this angle of its facing. */
  shieldTurns?: number;
  /** Makes its nearest common neighbours untouchable. */
  ward?: { range: number; count: number };
  /** Pieces that follow it, and die with it. It takes `damageShare` of what they are dealt. */
  tail?: { enemy: string; count: number; damageShare: number };
  onDeath?: readonly Attack[];
}

export interface Phase {
  /** It begins once health has fallen to this share. The first phase's is 1. */
  atHealth: number;
  /** It also begins once no other enemy of this kind is left. */
  whenAlone?: true;
  /** Darkens the arena: how far a gladiator can see. */
  sight?: number;
  /** Played in a loop. A stun starts it again, so the first step never strikes. */
  steps: readonly [Step, ...Step[]];
}

export interface Step {
  ticks: number;
  /** Up to this many more ticks, by chance, so that a pack does not act as one. */
  slackTicks?: number;
  /** Ends the step early once a player is this close. */
  untilWithin?: number;
  move: Movement;
  /** By default the enemy keeps turning to the nearest player. */
  face?: Facing;
  pose?: 'windup' | 'strike';
  /** Made as the step starts, and again each `everyTicks` if that is given. */
  attacks?: readonly Attack[];
  everyTicks?: number;
}

export type Facing =
  /** Turns once, as the step starts, to where the player will be in `leadTicks`. */
  | { type: 'lock'; leadTicks: number }
  | { type: 'keep' }
  /** Turns to the player, but no faster than this. */
  | { type: 'track'; turnsPerSecond: number }
  /** Looks where it is going. */
  | { type: 'travel' }
  | { type: 'spin'; turnsPerSecond: number };

export type Movement =
  | { type: 'hold' }
  /** Each chaser bends its path by an angle of its own, up to `flankTurns`, and so surrounds. */
  | { type: 'chase'; unitsPerSecond: number; flankTurns: number }
  /** Keeps its distance and sidles round the player. */
  | { type: 'circle'; unitsPerSecond: number; range: number }
  /** Steps out of the path of a shot that is closer than `notice`, and otherwise circles. */
  | { type: 'evade'; unitsPerSecond: number; range: number; notice: number }
  /** Straight on, bouncing off the walls. */
  | { type: 'drift'; unitsPerSecond: number }
  /** Along the facing. A wall ends the step. */
  | { type: 'charge'; unitsPerSecond: number }
  /** Along the facing, and on along any wall. */
  | { type: 'advance'; unitsPerSecond: number }
  /** Round the arena, close to the walls. */
  | { type: 'lap'; unitsPerSecond: number }
  /** At once, to the spot that it last marked. */
  | { type: 'blink' }
  /** Keeps this close to the piece in front of it. */
  | { type: 'follow'; gap: number }
  /** To the middle of the arena. */
  | { type: 'centre'; unitsPerSecond: number };

export type Attack =
  | Volley
  /** A harmless strip along the facing, shown until the step ends. */
  | { type: 'warn'; look: 'sight' | 'lane'; length: number; radius: number }
  /** `scatter` is how far from its place each of the `count` may land. */
  | { type: 'hazard'; hazard: Hazard; at: 'player' | 'self'; count: number; scatter: number }
  | Strips
  /** Rays from the enemy, evenly spaced from its facing. They go with it. */
  | { type: 'beams'; hazard: Hazard; count: number; turnsPerSecond: number }
  /** A ray between the enemy and another of its kind. */
  | { type: 'bond'; hazard: Hazard }
  /** Shows a spot this far from where the player is heading, until the step ends. */
  | { type: 'mark'; distance: number; leadTicks: number }
  /** New enemies, after a marker. */
  | { type: 'summon'; enemy: string; count: number }
  /** New enemies, on the spot. Their entrance is their warning. */
  | { type: 'split'; enemy: string; count: number }
  /** The player's own weapon, as their gladiator's `mirror` describes it. */
  | { type: 'mirror'; weapon: 'gun' | 'special' }
  /** A banner of word tiles. */
  | { type: 'decree'; words: string }
  /** A blow on the floor, for show. */
  | { type: 'stomp' };

export interface Volley {
  type: 'volley';
  look: string;
  count: number;
  /** The angle between neighbouring shots. `1 / count` makes a ring. */
  stepTurns: number;
  unitsPerSecond: number;
  /** Leaves `count` openings, each `width` shots wide, evenly spaced from a chance angle. */
  gaps?: { count: number; width: number };
}

/** Hazards along fixed lines of the arena. */
export interface Strips {
  type: 'strips';
  hazard: Hazard;
  lines: readonly { x: number; y: number; facing: number; length: number }[];
}

/** An area that warns, and then hurts. */
export interface Hazard {
  look: string;
  /** What game over calls it. */
  name: string;
  radius: number;
  warnTicks: number;
  activeTicks: number;
  /** Set if it lands with a blow. */
  heavy?: true;
  /** Set if it multiplies a gladiator's speed by this, and does not hurt. */
  slowsTo?: number;
}
