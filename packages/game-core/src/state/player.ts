import type { Direction } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import type { Body } from './world.ts';

export interface Player extends Body {
  /** Also its index in `players`. */
  id: number;
  gladiator: string;
  /** Upgrade ids in the order taken. Replaced, never changed in place: see `loadoutOf`. */
  build: readonly string[];
  intent: Intent;
  health: number;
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
  cards: string[];
  selected: number;
}

export const isStanding = (player: Player): boolean => player.health > 0;

export function playerAt(players: readonly Player[], index: number): Player {
  const player = players[index];
  if (!player) throw new RangeError(`There is no player ${index}.`);
  return player;
}
