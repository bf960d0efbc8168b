// The View is all that a player can know about a run at one tick, and is the same for every player.
// Positions and sizes are in arena units, angles in turns, velocities in units a tick.
// A `look` is a key into the table of `Looks`. An `id` is unique within a run, across all lists.

export interface View {
  tick: number;
  /** `choice` is the pick between waves. */
  phase: 'fight' | 'choice' | 'over';
  hud: HudView;
  /** A key into `Looks.floors`. */
  floor: string;
  fixtures: readonly FixtureView[];
  /** In the dark: how far round each gladiator the light reaches, and the gun finds targets. */
  sight: number | null;
  /** Set while time is slowed for everything but the gladiators. */
  stilled: boolean;
  players: PlayerView[];
  enemies: EnemyView[];
  shots: ShotView[];
  zones: ZoneView[];
  pickups: PickupView[];
  /** Where enemies are about to appear. */
  markers: MarkerView[];
  /** What happened in this tick. */
  events: GameEvent[];
}

/** Part of the floor plan. A pillar stops shots and bodies; a vent is where hazards erupt. */
export interface FixtureView {
  kind: 'pillar' | 'vent';
  x: number;
  y: number;
  radius: number;
}

export interface HudView {
  wave: number;
  /** Such as `Act I · The Sand`. */
  act: string;
  score: number;
  /** The score multiplier, 1 to 8. */
  favour: number;
  /** The way to the next level of Favour, 0 to 1. */
  favourFill: number;
  /** One line for the foot of the screen. `{dash}` and the like stand for a control's key. */
  message: string;
  banner: BannerView | null;
  /** The elite or boss in the arena. */
  champion: ChampionView | null;
  /** The edicts in force, such as `WALLS BURN`. */
  edicts: string[];
  /** In a run against the clock. */
  secondsLeft: number | null;
  /** In co-op, during a pick: the time until it is settled for those who have not answered. */
  pickSecondsLeft?: number;
}

export interface BannerView {
  title: string;
  detail: string;
  kind: 'wave' | 'cleared' | 'enemy' | 'champion' | 'decree' | 'defeat' | 'victory';
}

export interface ChampionView {
  name: string;
  /** 0 to 1. */
  health: number;
  /** The shares of health at which its later phases begin. */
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
  /** How far the gun reaches by itself. */
  range: number;
  health: number;
  maxHealth: number;
  /** `safe` is the time after a hit. */
  stance: 'standing' | 'dashing' | 'safe' | 'fallen';
  /** Dashes in hand, with the next one's progress as the fraction: ready from 1. */
  dashes: number;
  maxDashes: number;
  /** 0 to 1: ready at 1. */
  special: number;
  specialName: string;
  /** Set while the player aims by hand. */
  aim: number | null;
  /** Set while a pickup speeds up the gun. */
  frenzied: boolean;
  /** Set while a field slows the player. */
  slowed: boolean;
  build: BuildEntry[];
  /** Set while this player has a pick to make. */
  offer: OfferView | null;
  /** Set in co-op. It was typed by a player. */
  name?: string;
  /** Set while the player has dropped out. Their gladiator is out of the fight, and keeps its place. */
  absent?: boolean;
  /** Set while fallen in co-op: how far partners have got with reviving them, 0 to 1. */
  revival?: number;
}

export interface BuildEntry {
  name: string;
  count: number;
}

export interface OfferView {
  /** An `encore` follows a victory. Its cards are `retire` and `fight-on`. */
  kind: 'upgrade' | 'edict' | 'encore';
  cards: CardView[];
  selected: number;
  /** What `cancel` does, such as `Reroll (1 left)`; `null` if nothing. */
  cancelLabel: string | null;
}

export interface CardView {
  id: string;
  name: string;
  /** A key into `Looks.icons`. */
  icon: string;
  /** `bargain` has a price; `fusion` comes of two upgrades; an `edict`'s name is its word tiles. */
  kind: 'upgrade' | 'bargain' | 'fusion' | 'edict';
  text: string;
  changes: { label: string; before: string; after: string }[];
  /** A footnote, or an empty string. */
  hint: string;
}

export interface EnemyView {
  id: number;
  look: string;
  x: number;
  y: number;
  radius: number;
  facing: number;
  /** 0 to 1. */
  health: number;
  rank: 'common' | 'elite' | 'boss';
  /** `entering` is harmless and cannot be hurt; `windup` comes before `strike`. */
  pose: 'entering' | 'normal' | 'windup' | 'strike' | 'stunned';
  burning: boolean;
  /** Set if a shield stops the shots that come from where it faces. */
  shielded: boolean;
  /** The enemy whose tether makes this one untouchable. */
  wardedBy: number | null;
  /** The head that this is a piece of. A piece hurts to touch, and is hard to hurt. */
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
  hostile: boolean;
}

/**
 * An area: all within `radius` of the segment that starts at (x, y) and runs `length` along
 * `facing`. A length of 0 makes a circle.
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
  /** The way through this stage, 0 to 1. */
  progress: number;
  hostile: boolean;
  /** Set if it slows those inside, and does not hurt them. */
  slows: boolean;
  /** How far `facing` turns each tick, once it is active. */
  spin: number;
}

export interface PickupView {
  id: number;
  look: string;
  x: number;
  y: number;
  /** Set in its last seconds. */
  expiring: boolean;
}

export interface MarkerView {
  id: number;
  /** The look of the enemy to come. */
  look: string;
  x: number;
  y: number;
  /** 0 to 1. */
  progress: number;
}

/** Something that happened at a place. `player` is an index into `players`. */
export type GameEvent = { x: number; y: number } & (
  | { type: 'fire'; player: number; facing: number }
  | { type: 'dash'; player: number; facing: number }
  | { type: 'parry'; player: number }
  | { type: 'special_ready'; player: number }
  | { type: 'special'; player: number; facing: number }
  /** `source` is the id of the enemy or zone that the harm came from. */
  | { type: 'hurt'; player: number; source: number }
  | { type: 'fall'; player: number }
  | { type: 'revive'; player: number }
  | { type: 'pickup'; player: number; look: string }
  | { type: 'spawn'; look: string }
  | { type: 'hit'; enemy: number; look: string }
  | { type: 'kill'; look: string; rank: EnemyView['rank']; score: number }
  /** An elite or boss begins a new phase. */
  | { type: 'rage'; look: string }
  /** A shot ends against something that it cannot hurt. */
  | { type: 'spark' }
  /** A heavy blow on the floor: a stomp, a falling stone, a charge into the wall. */
  | { type: 'impact'; radius: number }
  /** Lightning from here to there. */
  | { type: 'arc'; toX: number; toY: number }
  /** Favour reached a new level. */
  | { type: 'favour'; level: number; rose: boolean }
  | { type: 'bonus'; label: string; score: number }
);
