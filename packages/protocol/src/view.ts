// The View is the simulation's output: everything that a player can see of a run at one tick. It is
// the same for every player. Renderers draw it, bots read it, and replays store it. Positions and
// sizes are in arena units, angles in turns (1 is 360°), velocities in units a tick. A `look` names
// a sprite or style in `Looks` (looks.ts). An `id` is unique within a run, across all lists.

import type { ShopItem } from './command.ts';

/** The highest level of Favour that a View can hold. */
export const MAX_FAVOUR = 8;

export interface View {
  tick: number;
  /** `choice` is the time between waves when players choose cards. */
  phase: 'fight' | 'choice' | 'over';
  hud: HudView;
  /** A key into `Looks.floors`. */
  floor: string;
  fixtures: readonly ArenaFixtureView[];
  /** When the arena is dark, how far each gladiator can see and auto-aim; otherwise `null`. */
  sight: number | null;
  /** True during slow motion, which affects everything but the gladiators. */
  stilled: boolean;
  players: PlayerView[];
  enemies: EnemyView[];
  shots: ShotView[];
  zones: ZoneView[];
  pickups: PickupView[];
  /** Where enemies are about to appear. */
  markers: SpawnMarkerView[];
  /** The beasts and doubles that fight for the players. Absent if there are none. */
  allies?: AllyView[];
  /** The events of this tick, such as hits and kills. */
  events: GameEvent[];
}

/** A fixed part of the arena. A pillar blocks shots and movement, and a vent erupts with fire. */
export interface ArenaFixtureView {
  kind: 'pillar' | 'vent';
  x: number;
  y: number;
  radius: number;
}

export interface HudView {
  wave: number;
  /** The name of the current act, such as `Act I · The Sand`. */
  act: string;
  score: number;
  /** The score multiplier, 1 to 8. */
  favour: number;
  /** The progress toward the next level of Favour, 0 to 1. */
  favourFill: number;
  /**
   * The line at the bottom of the screen. A placeholder such as `{dash}` stands for a bound key.
   */
  message: string;
  banner: BannerView | null;
  /** The health bar of the elite or boss in the arena, if there is one. */
  champion: BossBarView | null;
  /** The names of the active edicts, such as `WALLS BURN`. */
  edicts: string[];
  /** The time left in a timed mode such as Blitz; otherwise `null`. */
  secondsLeft: number | null;
  /** In co-op, the time left to choose a card before the choice is made automatically. */
  pickSecondsLeft?: number;
}

/** A large announcement over the arena, such as a wave's number or a boss's name. */
export interface BannerView {
  title: string;
  detail: string;
  kind: 'wave' | 'cleared' | 'enemy' | 'champion' | 'decree' | 'defeat' | 'victory';
}

/** The health bar of an elite or a boss. */
export interface BossBarView {
  name: string;
  /** The fraction of health left, 0 to 1. */
  health: number;
  /** The fractions of health at which the enemy's later phases begin. */
  phaseMarks: number[];
}

export interface PlayerView {
  id: number;
  look: string;
  x: number;
  y: number;
  radius: number;
  facing: number;
  /** Walking speed, in units a tick. */
  speed: number;
  /** The gun's range when it is auto-aimed. */
  range: number;
  health: number;
  maxHealth: number;
  /** `safe` means briefly invulnerable, as after a hit. `fallen` means out of health. */
  stance: 'standing' | 'dashing' | 'safe' | 'fallen';
  /**
   * The dashes available. The fractional part is the next dash's recharge, so 1 or more is ready.
   */
  dashes: number;
  maxDashes: number;
  /** The special's charge, 0 to 1. The special is ready at 1. */
  special: number;
  specialName: string;
  /** The angle of manual aim, or `null` if the player is not aiming manually. */
  aim: number | null;
  /** True while a frenzy raises the gun's fire rate. */
  frenzied: boolean;
  /** True while a zone, such as a net, slows the player. */
  slowed: boolean;
  build: OwnedUpgradeView[];
  /** The cards that this player must choose from now, if any. */
  offer: OfferView | null;
  /** The player's name, in co-op. It is user input. */
  name?: string;
  /**
   * True while the player is disconnected. Their gladiator is out of the fight until they return.
   */
  absent?: boolean;
  /** For a fallen player in co-op, the progress of their revival, 0 to 1. */
  revival?: number;
  /** The player's purse. Absent in a mode without picks, and in replays from before coins. */
  coins?: number;
  /** Each school that the player holds a card of, in the order of content's `SCHOOLS`. */
  schools?: readonly SchoolView[];
  /** How many hits the player's barrier will absorb. Absent if none. */
  barrier?: number;
  /** The ids of the cards that the player has banished. Absent if none. */
  banished?: readonly string[];
}

/** A player's progress in one school of upgrades. */
export interface SchoolView {
  /** Also a key into `Looks.icons`, for the school's mark. */
  id: string;
  name: string;
  /** How many different cards of the school the player holds. */
  count: number;
  tier: SchoolTier;
  /** The count that gives the next tier. `null` once mastered, or if no mastery is left to take. */
  nextAt: number | null;
}

export type SchoolTier = 'none' | 'bonus' | 'mastery';

/** A beast or a double that fights for a player. Nothing can hurt it. */
export interface AllyView {
  id: number;
  /** A key into `Looks.actors`. */
  look: string;
  x: number;
  y: number;
  facing: number;
  player: number;
}

/** An upgrade that a player has, and how many times they have taken it. */
export interface OwnedUpgradeView {
  name: string;
  count: number;
  /** Older replays lack this. */
  id?: string;
}

/** The cards that a player chooses from between waves. */
export interface OfferView {
  /** An `encore` is the choice after a victory. Its cards are `retire` and `fight-on`. */
  kind: 'upgrade' | 'edict' | 'encore';
  cards: CardView[];
  selected: number;
  /** The label of the `cancel` action, such as `Refuse`; `null` if it is not available. */
  cancelLabel: string | null;
  /** What coins can buy at an offer of upgrades. */
  shop?: readonly ShopItemView[];
}

export interface ShopItemView {
  item: ShopItem;
  price: number;
  /** False if the player has too few coins, or if it would do nothing, like a heart at full health. */
  available: boolean;
}

/** One of a card's schools, as it would be once the card is taken. */
export interface CardSchoolView extends SchoolView {
  /** The tier that taking the card would reach, or `none`. */
  completes: SchoolTier;
}

export interface CardView {
  id: string;
  name: string;
  /** A key into `Looks.icons`. */
  icon: string;
  /**
   * A `bargain` is an upgrade with a drawback. A `fusion` is unlocked by having two particular
   * upgrades. An `edict` makes the run harder for more score, and its name is drawn as word tiles.
   */
  kind: 'upgrade' | 'bargain' | 'fusion' | 'edict';
  text: string;
  changes: { label: string; before: string; after: string }[];
  /** A footnote under the card's text, or an empty string. */
  hint: string;
  schools?: readonly CardSchoolView[];
  /** True if the player has paid to keep this card for the next offer. */
  kept?: boolean;
  /** The id of the fusion that taking this card would open. */
  opensFusion?: string;
}

export interface EnemyView {
  id: number;
  look: string;
  x: number;
  y: number;
  radius: number;
  facing: number;
  /** The fraction of health left, 0 to 1. */
  health: number;
  rank: 'common' | 'elite' | 'boss';
  /**
   * An `entering` enemy has just spawned, and is harmless and invulnerable. `windup` warns of
   * `strike`.
   */
  pose: 'entering' | 'normal' | 'windup' | 'strike' | 'stunned';
  burning: boolean;
  /** True if the enemy has a shield that blocks shots from the front. */
  shielded: boolean;
  /** The id of the enemy that is making this one invulnerable, if any. */
  wardedBy: number | null;
  /**
   * For a tail segment, the id of its head. A segment hurts on contact, and takes reduced damage.
   */
  partOf: number | null;
}

export interface ShotView {
  id: number;
  look: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  /** True for an enemy's shot, false for a player's. */
  hostile: boolean;
}

/**
 * A hazard, an attack warning or an area effect. It covers everything within `radius` of the line
 * that starts at (x, y) and runs `length` along `facing`. A length of 0 makes a circle.
 */
export interface ZoneView {
  id: number;
  look: string;
  x: number;
  y: number;
  facing: number;
  length: number;
  radius: number;
  /** A `warning` is harmless, and shows where something is about to happen. */
  stage: 'warning' | 'active';
  /** The progress through the current stage, 0 to 1. */
  progress: number;
  hostile: boolean;
  /** True if the zone slows or pulls gladiators inside it instead of hurting them. */
  slows: boolean;
  /** The change in `facing` on each tick while the zone is active. */
  spin: number;
  /** How far the active zone drags gladiators toward its centre each tick. Absent if it does not. */
  pull?: number;
}

export interface PickupView {
  id: number;
  look: string;
  x: number;
  y: number;
  /** True in the last seconds before the pickup disappears. */
  expiring: boolean;
}

/** A warning that an enemy is about to spawn at this position. */
export interface SpawnMarkerView {
  id: number;
  /** The look of the enemy that will spawn. */
  look: string;
  x: number;
  y: number;
  /** Rises from 0 to 1. The enemy spawns at 1. */
  progress: number;
}

/** Something that happened at a position in this tick. `player` is an index into `View.players`. */
export type GameEvent = { x: number; y: number } & (
  | { type: 'fire'; player: number; facing: number }
  | { type: 'dash'; player: number; facing: number }
  | { type: 'parry'; player: number }
  | { type: 'special_ready'; player: number }
  | { type: 'special'; player: number; facing: number }
  /** A player was hit. `source` is the id of the enemy or zone that caused it. */
  | { type: 'hurt'; player: number; source: number }
  | { type: 'fall'; player: number }
  | { type: 'revive'; player: number }
  | { type: 'pickup'; player: number; look: string }
  | { type: 'spawn'; look: string }
  | { type: 'hit'; enemy: number; look: string }
  | { type: 'kill'; look: string; rank: EnemyView['rank']; score: number }
  /** An elite or boss begins a new phase. */
  | { type: 'rage'; look: string }
  /** A shot hit something that it cannot damage. */
  | { type: 'spark' }
  /** Something heavy landed: a stomp, a falling stone, or a charge into a wall. */
  | { type: 'impact'; radius: number }
  /** Lightning jumped from (x, y) to (toX, toY). */
  | { type: 'arc'; toX: number; toY: number }
  /** Favour changed level. `rose` is false if it fell. */
  | { type: 'favour'; level: number; rose: boolean }
  | { type: 'bonus'; label: string; score: number }
  /** A dash passed through an enemy. */
  | { type: 'dash_through'; player: number }
  /** A player's barrier absorbed a hit. */
  | { type: 'block'; player: number }
);
