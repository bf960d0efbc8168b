import type { PlayerAction, OfferView, PlayerView, View } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';

/** What a bot wants of its gladiator during one tick. */
export interface Wish {
  /** Only the signs count, as with four keys. */
  way: Vec;
  dash: boolean;
  special: boolean;
  /** A heading to fire along by hand. */
  aim: number | null;
}

export const REST: Readonly<Wish> = { way: { x: 0, y: 0 }, dash: false, special: false, aim: null };

export interface Pilot {
  fight(view: View, me: PlayerView): Wish;
  choose(me: PlayerView, offer: OfferView): PlayerAction[];
}
