// The commands that drive the simulation. Every key, mouse, bot and network input becomes one.
import { wrapTurns } from '@void-gladiator/shared';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/**
 * Aim is rounded to one of this many directions, called headings. Heading 0 points right, and the
 * numbers increase clockwise.
 */
export const HEADING_COUNT = 256;

/** Rounds an angle in turns (1 is 360°) to the nearest heading. */
export const turnsToHeading = (turns: number): number =>
  Math.round(wrapTurns(turns) * HEADING_COUNT) % HEADING_COUNT;

/** What coins buy at a pick. `banish` and `lock` act on the highlighted card. */
export const SHOP_ITEMS = ['reroll', 'banish', 'lock', 'heart'] as const;
export type ShopItem = (typeof SHOP_ITEMS)[number];

/** Something that a player does in a run, whether by key, mouse, bot or network. */
export type PlayerAction =
  | { type: 'move_start'; direction: Direction }
  | { type: 'move_stop'; direction: Direction }
  /** Aims manually along a heading. `null` ends manual aim. */
  | { type: 'aim'; heading: number | null }
  /** Aims manually at a point in the arena, given in whole units. */
  | { type: 'aim_at'; x: number; y: number }
  | { type: 'fire_press' }
  | { type: 'fire_release' }
  | { type: 'auto_fire'; on: boolean }
  | { type: 'dash' }
  | { type: 'special' }
  | { type: 'pause' }
  /** Highlights a card between waves. `confirm` takes the card, and `cancel` refuses or rerolls. */
  | { type: 'select'; card: number }
  | { type: 'confirm' }
  | { type: 'cancel' }
  | { type: 'buy'; item: ShopItem };

/** A co-op player has disconnected or reconnected. Only the host issues this; a guest cannot. */
export interface PresenceChange {
  type: 'presence';
  present: boolean;
}

/** One input to the simulation, with the index of the player that it applies to. */
export type Command = (PlayerAction | PresenceChange) & { player: number };
