import type { StatChange } from '@void-gladiator/content';
import type { Direction, OfferView } from '@void-gladiator/protocol';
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
  /**
   * For each upgrade effect that fires only on every Nth event, by its index in `Loadout.triggers`:
   * the events since the effect last fired.
   */
  triggerCounts: Record<number, number>;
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
  /** How many more times the player may redraw the upgrade cards in this act. */
  rerolls: number;
  offer: CardOffer | null;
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

export const isFallen = (player: Player): boolean => player.health <= 0;

/** Only players who are alive and connected can act, be targeted by enemies and be hurt. */
export const isAliveAndPresent = (player: Player): boolean => player.present && !isFallen(player);

export function playerAt(players: readonly Player[], index: number): Player {
  const player = players[index];
  if (!player) throw new RangeError(`There is no player ${index}.`);
  return player;
}
