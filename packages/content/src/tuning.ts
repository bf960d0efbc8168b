// The numbers that belong to no one gladiator, enemy or upgrade.
import type { Pickup } from './vocabulary/effect.ts';

export const BODY = {
  /** Smaller than the sprite, so that a near miss is a miss. */
  radius: 0.7,
  safeTicks: 36,
  /** A hit throws back the enemies this close, and clears their shots. */
  reliefRadius: 7,
  reliefPush: 5,
} as const;

export const DASH = {
  ticks: 5,
  /** Untouchable, and still parrying, for this long after landing. */
  graceTicks: 3,
  /** A press this long before the dash is ready is kept. */
  bufferTicks: 6,
} as const;

export const GUN = {
  shotRadius: 0.7,
  /** Aiming by hand multiplies both damage and range by this. */
  handAimBonus: 1.25,
  /** Firing along the facing snaps to an enemy within this angle. */
  snapTurns: 0.07,
  /** A homing shot steers for an enemy this close. */
  homingRange: 16,
  /** The share of its range that a shot regains at a bounce. */
  bounceRange: 0.8,
  knockback: 0.6,
  frenzyFireRate: 2,
} as const;

export const BLADES = {
  orbit: 5.5,
  radius: 1.2,
  turnsPerTick: 0.03,
  damage: 10,
  knockback: 1.2,
} as const;

export const ENEMY = {
  shotRadius: 0.6,
  /** The share of a knockback that is travelled each tick. */
  pushPace: 0.4,
  /** A chaser's flanking fades out over this last stretch. */
  flankDistance: 18,
  /** A chaser that cuts its prey off looks up to this many ticks ahead for each unit between them. */
  leadTicksPerUnit: 1.5,
  /** Enemies ease apart until their edges are this far from each other. */
  elbowRoom: 1.2,
  /** Multiplies the speed of a sidestep. */
  sidestepPace: 1.8,
  /** How far from its summoner's edge an enemy appears. */
  summonGap: 3,
  /** How far the children of an enemy that splits are thrown. */
  splitThrow: 4,
} as const;

/** A special is ready at a charge of 1. */
export const SPECIAL = { start: 0.5, perTick: 0.001, perKill: 0.035, perParry: 0.08 } as const;

/** Under Stillness, one tick passes for enemies in this many. */
export const STILLNESS_SLOWDOWN = 4;

/** What an enemy shot does once it has been turned round. */
export const RETURNED_SHOT = { look: 'reflected', damage: 25, range: 60 } as const;

export const FAVOUR = {
  maxLevel: 8,
  pointsPerLevel: 100,
  perKill: 9,
  perParry: 14,
  /** For all of an elite's or a boss's health. */
  perChampion: 350,
  idleTicks: 60,
  drainPerTick: 1,
  /** The crowd throws a pickup on reaching these levels. */
  giftLevels: [4, 8],
} as const;

export const GIFT = {
  lifeTicks: 240,
  expiringTicks: 75,
  reach: 3,
  /** Thrown this far from a player, so that it has to be fetched. */
  distance: 14,
} as const;

export const PICKUPS: readonly Pickup[] = [
  { look: 'heart', message: 'A heart from the crowd', effect: { type: 'heal', health: 1 } },
  { look: 'charge', message: 'Special filled', effect: { type: 'charge', share: 1 } },
  { look: 'frenzy', message: 'Frenzy: double fire rate', effect: { type: 'frenzy', ticks: 180 } },
];

/** Each is multiplied by the wave's number. */
export const BONUS = { clear: 100, fast: 100, unhurt: 150, elite: 400, boss: 800 } as const;

export const WAVE = {
  openingTicks: 24,
  clearedTicks: 45,
  /** Long enough to watch an elite or a boss die. */
  championClearedTicks: 84,
  /** From the last blow of a run to its summary. */
  endingTicks: 80,
  markerTicks: 30,
  /** A marker is never put closer than this to a player. */
  spawnClearance: 15,
  /** A new enemy has the arena to itself for this long. */
  introductionTicks: 150,
  /** While the arena is empty, the next arrival comes this many times sooner. */
  emptyArenaPace: 3,
  /** Clearing within this long of the last arrival is fast. */
  fastTicks: 150,
  /** After the last arrival, enemies get this long before they start to hurry. */
  patienceTicks: 240,
  hastePerTick: 0.003,
  maxHaste: 2.5,
  wavesPerUpgrade: 2,
  perAct: 10,
  largestGroup: 24,
  /** Restored by beating an elite or a boss. */
  championHealth: 1,
} as const;

export const OFFER = {
  cards: 3,
  edicts: 2,
  rerollsPerAct: 1,
  /** How much likelier a fusion is to be drawn than an upgrade. */
  fusionWeight: 6,
  /** The same, for the upgrade that would open a fusion. */
  partnerWeight: 2,
} as const;

/** Spawns wait, and shots and areas are not made, past these counts. */
export const LIMITS = { enemies: 80, shots: 500, zones: 240 } as const;

/** How long the whole fight stops for a big moment. */
export const FREEZE_TICKS = { hurt: 4, rage: 6, championKill: 10 } as const;

export const NOTICE_TICKS = { message: 90, tip: 300, banner: 60 } as const;
