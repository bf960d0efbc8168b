// What coins buy at a pick: a reroll, a banishment, a lock or a heart.
import { SHOP } from '@void-gladiator/content';
import type { ShopItem } from '@void-gladiator/protocol';
import { statsOf } from '../../state/loadout.ts';
import type { CardOffer, Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { healPlayer } from '../combat/effects.ts';
import { drawCards, hasDrawableCards } from './draw-upgrades.ts';

export function priceOf(player: Player, item: ShopItem): number {
  const { rerolls, heartsBought, keptCard } = player.shop;
  // A lock that is paid for can be moved to another card, or undone, at no cost.
  if (item === 'lock' && keptCard !== null) return 0;
  const earlier = item === 'heart' ? heartsBought : rerolls;
  return discounted(player, SHOP[item].price + SHOP[item].rise * earlier);
}

const discounted = (player: Player, price: number): number =>
  Math.max(1, Math.round(price * statsOf(player).priceScale));

export function canBuy(state: RunState, player: Player, item: ShopItem): boolean {
  const { offer, shop } = player;
  if (offer?.kind !== 'upgrade' || shop.coins < priceOf(player, item)) return false;
  switch (item) {
    case 'reroll':
    case 'banish':
      // Late in an endless run there may be no other cards to draw.
      return hasDrawableCards(state, player, offer.cards);
    case 'lock':
      return offer.cards.length > 1;
    case 'heart':
      return player.health < statsOf(player).maxHealth;
  }
}

/** Does nothing unless the player can buy the item. */
export function buyItem(state: RunState, player: Player, item: ShopItem): void {
  const { offer, shop } = player;
  if (!offer || !canBuy(state, player, item)) return;
  shop.coins -= priceOf(player, item);
  deliverItem(state, player, offer, item);
  logPurchase(player, item, selectedCardOf(offer));
}

function deliverItem(state: RunState, player: Player, offer: CardOffer, item: ShopItem): void {
  const { shop } = player;
  switch (item) {
    case 'reroll':
      shop.rerolls++;
      return replaceCards(state, player, offer, (id) => id !== shop.keptCard);
    case 'banish':
      return banishSelectedCard(state, player, offer);
    case 'lock':
      if (shop.keptCard === selectedCardOf(offer)) refundLock(player);
      else shop.keptCard = selectedCardOf(offer);
      return;
    case 'heart':
      shop.heartsBought++;
      return healPlayer(player, 1);
  }
}

/** Moving a lock is free, so of several moves in a row only the outcome is kept. */
function logPurchase({ build, shop }: Player, item: ShopItem, selected: string): void {
  const pick = build.length;
  const last = shop.purchases.at(-1);
  if (item === 'lock' && last?.item === 'lock' && last.pick === pick) shop.purchases.pop();
  const cards = { reroll: null, heart: null, banish: selected, lock: shop.keptCard };
  shop.purchases.push({ pick, item, card: cards[item] });
}

/** Undoes a lock whose card has been unlocked, banished or taken. */
export function refundLock(player: Player): void {
  player.shop.keptCard = null;
  player.shop.coins += discounted(player, SHOP.lock.price);
}

const selectedCardOf = ({ cards, selected }: CardOffer): string => cards[selected] ?? '';

function banishSelectedCard(state: RunState, player: Player, offer: CardOffer): void {
  const card = selectedCardOf(offer);
  if (player.shop.keptCard === card) refundLock(player);
  player.shop.banished.push(card);
  replaceCards(state, player, offer, (id) => id === card);
}

/** Draws a new card for each that `isReplaced` accepts, for as long as the deck has any. */
function replaceCards(
  state: RunState,
  player: Player,
  offer: CardOffer,
  isReplaced: (id: string) => boolean,
): void {
  const drawn = drawCards(state, player, offer.cards.filter(isReplaced).length, offer.cards);
  player.offer = {
    ...offer,
    cards: offer.cards.map((id) => (isReplaced(id) ? (drawn.shift() ?? id) : id)),
  };
}
