import type { Enemy } from '../../state/entities.ts';
import type { Player } from '../../state/player.ts';

/**
 * Something that a player did or suffered in this tick. Score, Favour and the special attack's
 * charge are computed from these. `wound` is damage dealt to an enemy, `hurt` is damage taken, and
 * `revive_partner` is bringing a fallen partner back.
 */
export type CombatEvent = { player: Player } & (
  | { type: 'wound'; enemy: Enemy; damage: number }
  | { type: 'kill'; enemy: Enemy }
  | { type: 'parry' }
  | { type: 'dash_through' }
  | { type: 'hurt' }
  | { type: 'revive_partner' }
);
