import { FAVOUR, type StatChange, type TriggerEvent } from '@void-gladiator/content';
import type { Direction, OfferView, Purchase } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import type { MovingBody } from './entities.ts';

/** One gladiator in the arena. The field names are part of the rules id: see `RunState`. */
export interface Player extends MovingBody {
  /** The player's index in `RunState.players`. */
  id: number;
  gladiator: string;
  /**
   * Upgrade ids in the order taken. Replace the array, never mutate it: `loadoutOf` caches by it.
   */
  build: readonly string[];
  /** The stat changes that the difficulty and the edicts apply to this player. */
  modifierChanges: readonly StatChange[];
  /** For each trigger that fires only on every Nth event: the events since it last fired. */
  triggerCounts: Record<string, number>;
  /** For each trigger with a cooldown: the value of `ArenaState.ticks` at which it is ready. */
  triggerReadyTicks: Record<string, number>;
  /** How many of the player's triggers each kind of event has set off in this tick. */
  triggersFired: Partial<Record<TriggerEvent, number>>;
  intent: PlayerIntent;
  /** False while the player is disconnected from a co-op match. */
  present: boolean;
  health: number;
  /** The ticks that partners have spent reviving this player since the player fell. */
  revivalTicks: number;
  /** The direction in which the player last moved, in turns (0 is right, 0.25 is down). */
  facing: number;
  /** The remaining ticks of invulnerability. */
  invulnerableTicks: number;
  /** The remaining ticks of the current dash, including the grace period after it. */
  dashTicks: number;
  /** The ticks until all of the player's dashes have recharged. */
  dashRechargeTicks: number;
  gunCooldownTicks: number;
  /** The remaining ticks of Frenzy, which raises the gun's fire rate. */
  frenzyTicks: number;
  /** The charge of the special attack, from 0 to 1. It is ready at 1. */
  special: number;
  /** The ticks until the Echo upgrade repeats the special attack, or 0 if no repeat is due. */
  echoTicks: number;
  /** The ticks since the player last moved. */
  stillTicks: number;
  /** The value of `ArenaState.ticks` at the player's last parry. */
  lastParryTick: number | null;
  /** The ids of the enemies that the current dash has passed through. */
  dashedEnemyIds: number[];
  /** A barrier absorbs one hit. */
  hasBarrier: boolean;
  /** The shots stored by a `gather` effect. */
  gatheredShots: number;
  /** The progress toward the next coin, and the coins that applause has earned in this wave. */
  applause: number;
  applauseCoinsThisWave: number;
  /** The coins thrown to the player in this wave, for applause or by cards. */
  coinsThrownThisWave: number;
  /** The damage that the player has dealt in this run, by source. */
  damageDealt: Record<string, number>;
  shop: ShopState;
  offer: CardOffer | null;
}

/** The part of a player that walking and dashing change. A guest predicts this part. */
export type MovingPlayer = MovingBody &
  Pick<Player, 'facing' | 'dashTicks' | 'dashRechargeTicks' | 'intent'>;

/** A player, and the id of the damage source that their attack belongs to. */
export interface Attacker {
  player: Player;
  source: string;
}

/** A player's purse, and what they have bought with it. */
export interface ShopState {
  coins: number;
  /** The ids of the upgrades that are never offered to the player again. */
  banished: string[];
  /** The id of the locked card, which stays through rerolls and is in the next offer. */
  keptCard: string | null;
  /** The rerolls bought at this pick, and the hearts bought in this run. Each raises its price. */
  rerolls: number;
  heartsBought: number;
  /** How many times cards have been drawn at this pick. It seeds the next draw. */
  draws: number;
  /** All that was bought in this run. A saved run is checked by buying it again. */
  purchases: Purchase[];
}

/** A player's current input, accumulated from their commands. */
export interface PlayerIntent {
  /** The movement directions being held, oldest first. */
  held: Direction[];
  /**
   * The directions pressed since the last move, so that a press and release in one tick still
   * moves.
   */
  tapped: Direction[];
  /** The manual aim: an angle, a point in the arena, or `null` if the player is not aiming. */
  aim: { turns: number } | { point: Vec } | null;
  firing: boolean;
  /** Whether fire was pressed since the gun was last ready, so that a short tap still fires. */
  fireTapped: boolean;
  autoFire: boolean;
  /** The ticks for which a dash press stays buffered, waiting for a dash to be ready. */
  dashBufferTicks: number;
  /** Whether the special attack's key was pressed and has not been handled yet. */
  special: boolean;
}

/** The cards that a player is choosing from between waves. */
export interface CardOffer {
  kind: OfferView['kind'];
  cards: string[];
  /** The index in `cards` of the highlighted card. */
  selected: number;
}

export const createIntent = (): PlayerIntent => ({
  held: [],
  tapped: [],
  aim: null,
  firing: false,
  fireTapped: false,
  autoFire: true,
  dashBufferTicks: 0,
  special: false,
});

export const isFallen = (player: Player): boolean => player.health <= 0;

/** Only players who are alive and connected can act, be targeted by enemies and be hurt. */
export const isAliveAndPresent = (player: Player): boolean => player.present && !isFallen(player);

export const isStandingStill = (player: Player): boolean => player.stillTicks >= FAVOUR.stillTicks;

export function playerAt(players: readonly Player[], index: number): Player {
  const player = players[index];
  if (!player) throw new RangeError(`There is no player ${index}.`);
  return player;
}
