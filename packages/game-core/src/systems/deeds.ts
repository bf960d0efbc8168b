import type { Player } from '../state/player.ts';
import type { Enemy } from '../state/world.ts';

/** What a player did, or suffered, in this tick: what score, Favour and the special go by. */
export type Deed = { player: Player } & (
  | { type: 'wound'; enemy: Enemy; damage: number }
  | { type: 'kill'; enemy: Enemy }
  | { type: 'parry' }
  | { type: 'hurt' }
);
