// What a bot that builds spends its coins on at a pick.
import type { OfferView, PlayerView, ShopItem } from '@void-gladiator/protocol';

/** With this many hearts or fewer, the bot buys one whatever it costs. */
const LOW_HEARTS = 2;
/** Otherwise it buys a heart only if this many coins are left over for rerolls. */
const SPARE_COINS = 4;
/** The bot looks for other cards if none is worth this much. See `valueCard`. */
const GOOD_VALUE = 0.5;
/** A card that is worth this much is locked, if another is taken. */
const LOCK_VALUE = 1;
/** The bot spends at most this share of its coins on one new draw, unless the draw is cheap. */
const MAX_DRAW_SHARE = 0.4;
const CHEAP_DRAW_COINS = 3;

/** Returns `Infinity` for an item that cannot be bought now. */
function priceOf({ shop }: OfferView, wanted: ShopItem): number {
  const found = shop?.find(({ item }) => item === wanted);
  return found?.available ? found.price : Infinity;
}

export function wantsHeart({ health, coins = 0 }: PlayerView, offer: OfferView): boolean {
  return coins >= priceOf(offer, 'heart') + (health <= LOW_HEARTS ? 0 : SPARE_COINS);
}

/**
 * Chooses how to get other cards, if those on offer are poor. A banishment replaces only one card,
 * so it comes after the rerolls have grown dear.
 */
export function chooseRedraw(
  { health, coins = 0 }: PlayerView,
  offer: OfferView,
  bestValue: number,
): 'reroll' | 'banish' | null {
  const savesForHeart = health <= LOW_HEARTS && bestValue >= 0;
  if (bestValue >= GOOD_VALUE || savesForHeart) return null;
  const budget = Math.max(CHEAP_DRAW_COINS, coins * MAX_DRAW_SHARE);
  return (['reroll', 'banish'] as const).find((item) => priceOf(offer, item) <= budget) ?? null;
}

export const wantsLock = (offer: OfferView, value: number): boolean =>
  value >= LOCK_VALUE && priceOf(offer, 'lock') < Infinity && !offer.cards.some(({ kept }) => kept);
