// Global tuning numbers: those that are not specific to one gladiator, enemy or upgrade.
import type { PickupKind } from './types/effect.ts';

/** A gladiator's hitbox, and what happens when a gladiator is hit. */
export const PLAYER_BODY = {
  /** The hitbox is smaller than the sprite, so that a shot that only grazes the sprite misses. */
  radius: 0.7,
  /** How long a gladiator is invulnerable after a hit. */
  invulnerableTicks: 36,
  /**
   * When a gladiator is hit, enemies within this radius are knocked back and their shots cleared.
   */
  hurtClearRadius: 7,
  /** How far nearby enemies are knocked back when a gladiator is hit. */
  hurtKnockback: 5,
} as const;

export const DASH = {
  ticks: 5,
  /** A gladiator stays invulnerable, and keeps parrying, for this long after a dash ends. */
  graceTicks: 3,
  /** A dash pressed up to this long before the cooldown ends happens as soon as it is ready. */
  bufferTicks: 6,
} as const;

/** A `pierce` that no line of enemies uses up. */
export const PIERCE_ALL = 999;

/** The hit radius and speed of a shot from an upgrade, unless the upgrade gives its own. */
export const EFFECT_SHOT = { radius: 0.7, unitsPerSecond: 60 } as const;

export const GUN = {
  /** How long a swaying line of fire takes to go to both sides and back. */
  swayTicks: 24,
  /** Aiming manually multiplies both damage and range by this. */
  manualAimBonus: 1.25,
  /** A shot fired in the facing direction snaps to an enemy within this angle. */
  snapTurns: 0.07,
  /** A homing shot steers toward an enemy within this distance. */
  homingRange: 16,
  /** The fraction of its range that a shot regains when it bounces. */
  bounceRange: 0.8,
  knockback: 0.6,
  /** Multiplies the fire rate during Frenzy, which a pickup or an upgrade gives. */
  frenzyFireRate: 2,
} as const;

/** The blades that orbit a gladiator who has an upgrade such as Circling Blades. */
export const BLADES = {
  look: 'blade',
  /** The look of every blade once the wheel widens. */
  wheelLook: 'wheel-sword',
  /** The distance from the gladiator to each blade. */
  orbit: 5.5,
  radius: 1.2,
  turnsPerTick: 0.03,
  knockback: 0.6,
  /** How long a widening wheel of blades takes to go out and back. */
  wideningTicks: 75,
} as const;

/** Where the shots that a gladiator has gathered are shown. */
export const GATHERED_SHOTS = {
  look: 'gathered',
  radius: 0.7,
  distance: 6,
  gapTurns: 0.05,
} as const;

/** Movement and spawning numbers that all enemies share. */
export const ENEMY = {
  shotRadius: 0.6,
  /** The fraction of a knockback that an enemy travels each tick. */
  knockbackRate: 0.4,
  /** Within this distance of its target, a chasing enemy flanks less and less. */
  flankDistance: 18,
  /**
   * An intercepting enemy aims ahead of the player by up to this many ticks per unit of distance.
   */
  leadTicksPerUnit: 1.5,
  /** Enemies push each other apart until their edges are this far apart. */
  separationGap: 1.2,
  /** Multiplies an enemy's speed while it dodges a shot. */
  dodgeSpeedScale: 1.8,
  /** The distance between a summoner's edge and the enemy that it summons. */
  summonGap: 3,
  /** When an enemy splits, the new enemies are thrown this far. */
  splitKnockback: 4,
} as const;

/** The special's starting charge, and what adds to it. The special is ready at a charge of 1. */
export const SPECIAL = { start: 0.5, perTick: 0.001, perKill: 0.035, perParry: 0.08 } as const;

/** During Stillness (the Thraex's slow-motion special), enemies run this many times slower. */
export const SLOW_MOTION_FACTOR = 4;

/** The stats of an enemy shot that a gladiator has reflected. */
export const RETURNED_SHOT = {
  type: 'shots',
  look: 'reflected',
  count: 1,
  damage: 25,
  range: 60,
} as const;

/** Favour is the score multiplier. It rises with kills and parries, and drains when idle. */
export const FAVOUR = {
  maxLevel: 8,
  pointsPerLevel: 100,
  perKill: 9,
  perParry: 14,
  perDashThrough: 5,
  /** The points for dealing an elite's or a boss's full health in damage, paid out per hit. */
  perEliteOrBoss: 350,
  /** Favour starts to drain after this many ticks without dealing damage or parrying. */
  idleTicks: 60,
  drainPerTick: 1,
  /** A gladiator who has not moved for `stillTicks` earns no Favour above `maxStillLevel`. */
  stillTicks: 30,
  maxStillLevel: 2,
  /** The crowd throws a pickup when Favour reaches each of these levels. */
  pickupLevels: [4, 8],
} as const;

/** The pickups that the crowd throws into the arena. */
export const PICKUP = {
  lifeTicks: 240,
  /** A pickup is shown as about to vanish for this long. */
  expiringTicks: 75,
  /** A gladiator collects a pickup within this distance. */
  reach: 3,
  /** A pickup lands this far from a player, so that the player has to go and get it. */
  distance: 14,
} as const;

export const PICKUPS: readonly PickupKind[] = [
  {
    look: 'heart',
    message: 'A heart from the crowd',
    effect: { type: 'heal', health: 1 },
    maxHealthLeft: 1,
  },
  { look: 'charge', message: 'Special filled', effect: { type: 'charge', share: 1 } },
  { look: 'frenzy', message: 'Frenzy: double fire rate', effect: { type: 'frenzy', ticks: 180 } },
];

/** Bold play earns applause, and the crowd throws a coin for each so much of it. */
export const COINS = {
  look: 'coin',
  applause: { parry: 1, dashThrough: 1.5, closeKill: 0.7 },
  /** A kill is close if the enemy's edge is within this distance of the gladiator. */
  closeRange: 9,
  /** Each level of Favour above the first adds this share to all applause. */
  perFavourLevel: 0.15,
  /** The applause for a wave's first coin, and how much more each further coin of the wave takes. */
  firstCoinApplause: 2,
  extraApplausePerCoin: 3,
  /** The most that the crowd throws to one player in a wave, so that stalling a wave does not pay. */
  maxThrownPerWave: 15,
  /** Paid straight into each purse, for clearing a wave and for clearing it unhurt. */
  perWave: 2,
  perUnhurtWave: 1,
  /** A coin lands this far from the gladiator who earned it. */
  distance: 9,
  magnetUnitsPerSecond: 60,
} as const;

/** The prices at a pick. `rise` is added for each reroll at one pick, and each heart in one run. */
export const SHOP = {
  reroll: { price: 3, rise: 2 },
  banish: { price: 4, rise: 0 },
  lock: { price: 2, rise: 0 },
  heart: { price: 15, rise: 15 },
} as const;

/** Score bonuses. Each is multiplied by the wave's number. */
export const BONUS = { clear: 100, fast: 100, unhurt: 150, elite: 400, boss: 800 } as const;

/** The timing and pacing of waves. */
export const WAVE = {
  /** The delay from the start of a wave to its first spawn. */
  openingTicks: 24,
  /** The pause after a wave is cleared. */
  clearedTicks: 45,
  /** A longer pause after an elite's or a boss's wave, so that its death animation can finish. */
  eliteOrBossClearedTicks: 84,
  /** The delay from the end of a run to the game-over screen. */
  endingTicks: 80,
  /** How long a spawn marker shows before its enemy appears. */
  markerTicks: 30,
  /** The minimum distance between a spawn marker and a player. */
  spawnClearance: 15,
  /** When a wave introduces a kind of enemy, its random spawns are delayed by this long. */
  introductionTicks: 150,
  /** While the arena is empty, the spawn timer runs this many times faster. */
  emptyArenaClockRate: 2,
  /** Clearing a wave within this long of its last spawn earns the speed bonus. */
  fastTicks: 150,
  /** Enemies start to speed up this long after the wave's last spawn. */
  stragglerDelayTicks: 240,
  /**
   * Added each tick to enemies' speed multiplier once `stragglerDelayTicks` have passed, up to
   * `maxStragglerSpeedup`.
   */
  stragglerSpeedupPerTick: 0.003,
  /** The maximum speed multiplier for the enemies of a wave that has dragged on. */
  maxStragglerSpeedup: 2.5,
  /**
   * Common enemies stop summoning this long after the wave's last spawn. A Hive never moves, so its
   * Mites could otherwise keep a gladiator away from it for ever.
   */
  summonLimitTicks: 1800,
  /** The number of waves in an act. */
  perAct: 10,
  /** The maximum number of enemies in one randomly generated group. */
  largestGroup: 36,
  /** The health that a gladiator regains for beating an elite or a boss. */
  eliteOrBossHealing: 1,
} as const;

/** The cards that are offered between waves. */
export const OFFER = {
  cards: 3,
  edicts: 2,
  /** Each card held of a school makes that school's other cards likelier by this share. */
  leanPerCard: 0.1,
  /**
   * A fusion (an upgrade unlocked by holding two others) is this many times likelier to be offered
   * than an ordinary upgrade.
   */
  fusionWeight: 6,
  /**
   * An upgrade is this many times likelier to be offered if taking it would unlock another upgrade
   * (a fusion).
   */
  partnerWeight: 2,
} as const;

/** Maximum entity counts. At the limit, spawns are delayed, and new shots and zones are skipped. */
export const LIMITS = {
  enemies: 100,
  shots: 600,
  zones: 300,
  coins: 12,
  /** Players add nothing once there are this many in all, which leaves room for the enemies'. */
  shotsForGuns: 400,
  shotsForUpgrades: 300,
  zonesForUpgrades: 100,
  /** How many of one player's triggers each kind of event can set off in a tick. */
  triggersPerTick: 24,
  /** The most events that a replay or a guest is sent for one tick. Extra flashes are left out. */
  eventsPerTick: 1024,
} as const;

/** Hit-stop: how long the whole fight freezes. `phaseChange` is an elite's or a boss's phase change. */
export const HIT_STOP_TICKS = { hurt: 4, phaseChange: 6, eliteOrBossKill: 10 } as const;

/** How long each kind of on-screen notice is shown. */
export const NOTICE_TICKS = { message: 90, tip: 300, banner: 60 } as const;
