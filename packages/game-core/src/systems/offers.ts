import { OFFER, upgradeKind, UPGRADES } from '@void-gladiator/content';
import { pick } from '@void-gladiator/shared';
import { deriveLoadout, statsOf } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';

export function makeOffer({ random }: RunState, player: Player): void {
  const shown = player.offer?.cards ?? [];
  let deck = upgradesOpenTo(player).filter((id) => !shown.includes(id));
  const cards: string[] = [];
  while (cards.length < OFFER.cards && deck.length > 0) {
    const card = pick(random.offers, deck);
    cards.push(card);
    deck = deck.filter((id) => id !== card);
  }
  if (cards.length > 0) player.offer = { cards, selected: Math.floor((cards.length - 1) / 2) };
}

export function selectCard({ offer }: Player, card: number): void {
  if (offer?.cards[card] !== undefined) offer.selected = card;
}

export function confirmCard(player: Player): void {
  const id = player.offer?.cards[player.offer.selected];
  if (id === undefined) return;
  player.offer = null;
  takeUpgrade(player, id);
}

export function reroll(state: RunState, player: Player): void {
  if (!player.offer || player.rerolls === 0) return;
  player.rerolls--;
  makeOffer(state, player);
}

/** A ready-made build, for a run that starts late. It holds no bargains: no one agreed to them. */
export function grantUpgrades({ random }: RunState, player: Player, count: number): void {
  for (let i = 0; i < count; i++) {
    takeUpgrade(
      player,
      pick(
        random.offers,
        upgradesOpenTo(player).filter((id) => !upgradeKind(id).bargain),
      ),
    );
  }
}

/** New hearts come full, and lost ones take only the health that no longer fits. */
export function takeUpgrade(player: Player, id: string): void {
  const before = statsOf(player).maxHealth;
  player.build = [...player.build, id];
  const after = statsOf(player).maxHealth;
  player.health = Math.min(after, player.health + Math.max(0, after - before));
}

function upgradesOpenTo({ gladiator, build }: Player): string[] {
  return Object.keys(UPGRADES).filter(
    (id) =>
      build.filter((held) => held === id).length < upgradeKind(id).limit &&
      deriveLoadout(gladiator, [...build, id]).stats.maxHealth >= 1,
  );
}
