import { wrapTurns } from '@void-gladiator/shared';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Aim is rounded to this many headings before it is simulated. 0 is right; they run clockwise. */
export const HEADINGS = 256;

export const headingOf = (turns: number): number =>
  Math.round(wrapTurns(turns) * HEADINGS) % HEADINGS;

/** What a player can ask of a run, whether by key, mouse, bot or network. */
export type PlayerAction =
  | { type: 'move_start'; direction: Direction }
  | { type: 'move_stop'; direction: Direction }
  /** Aim by hand along a heading; `null` ends any aim by hand. */
  | { type: 'aim'; heading: number | null }
  /** Aim by hand at a point of the arena, in whole units. */
  | { type: 'aim_at'; x: number; y: number }
  | { type: 'fire_press' }
  | { type: 'fire_release' }
  | { type: 'auto_fire'; on: boolean }
  | { type: 'dash' }
  | { type: 'special' }
  | { type: 'pause' }
  /** Between waves: move to a card, take it, or turn the offer down. */
  | { type: 'select'; card: number }
  | { type: 'confirm' }
  | { type: 'cancel' };

/** A player has dropped out of a match, or is back. Only the host says so: it is not an action. */
export interface Presence {
  type: 'presence';
  present: boolean;
}

/** An order and the index of the player it belongs to. */
export type Command = (PlayerAction | Presence) & { player: number };
