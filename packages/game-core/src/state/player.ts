import type { StatChange } from '@void-gladiator/content';
import type { Direction, OfferView } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import type { Body } from './world.ts';

export interface Player extends Body {
  /** Also its index in `players`. */
  id: number;
  gladiator: string;
  /** Upgrade ids in the order taken. Replaced, never changed in place: see `loadoutOf`. */
  build: readonly string[];
  /** What the difficulty and the edicts do to its stats. */
  burdens: readonly StatChange[];
  /** How often each upgrade's trigger has been reached, for those that skip some. */
  triggerCounts: Record<number, number>;
  intent: Intent;
  /** Unset while its player has dropped out of a match. */
  present: boolean;
  health: number;
  /** While fallen: how long partners have spent reviving it. */
  revivalTicks: number;
  /** The way it last moved. */
  facing: number;
  safeTicks: number;
  /** Counts down through a dash and the grace after it. */
  dashTicks: number;
  /** The ticks until every dash is back in hand. */
  dashDebtTicks: number;
  gunCooldownTicks: number;
  frenzyTicks: number;
  /** The special's charge, 0 to 1. */
  special: number;
  /** Until the special goes off again by itself; 0 if it will not. */
  echoTicks: number;
  rerolls: number;
  offer: Offer | null;
}

/** What the player's commands add up to. */
export interface Intent {
  /** Oldest first. */
  held: Direction[];
  /** Pressed since the last move, so that a press and release within a tick still counts. */
  tapped: Direction[];
  aim: { turns: number } | { point: Vec } | null;
  firing: boolean;
  fireTapped: boolean;
  autoFire: boolean;
  /** How much longer a press of dash is kept. */
  dashBufferTicks: number;
  special: boolean;
}

export interface Offer {
  kind: OfferView['kind'];
  cards: string[];
  selected: number;
}

export const isFallen = (player: Player): boolean => player.health <= 0;

/** Only those standing take part in the fight: they alone act, are hunted and can be hurt. */
export const isStanding = (player: Player): boolean => player.present && !isFallen(player);

export function playerAt(players: readonly Player[], index: number): Player {
  const player = players[index];
  if (!player) throw new RangeError(`There is no player ${index}.`);
  return player;
}
