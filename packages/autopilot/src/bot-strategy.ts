import type { PlayerAction, OfferView, PlayerView, View } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';

/** What a bot wants its gladiator to do during one tick. */
export interface BotIntent {
  /** The direction to move in. Only the signs of `x` and `y` matter, as with four movement keys. */
  direction: Vec;
  dash: boolean;
  special: boolean;
  /** A heading to aim and fire along manually, or `null` to leave the gun on auto-fire. */
  aim: number | null;
}

export const IDLE_INTENT: Readonly<BotIntent> = {
  direction: { x: 0, y: 0 },
  dash: false,
  special: false,
  aim: null,
};

/** A bot's decisions: what to do on each tick of a fight, and which card to take between waves. */
export interface BotStrategy {
  fight(view: View, me: PlayerView): BotIntent;
  choose(me: PlayerView, offer: OfferView): PlayerAction[];
}
