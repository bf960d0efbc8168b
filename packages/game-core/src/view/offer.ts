import {
  findFusionUsing,
  findPossibleFusion,
  getCardIcon,
  getEdict,
  getUpgradeKind,
} from '@void-gladiator/content';
import { SHOP_ITEMS, type CardView, type OfferView } from '@void-gladiator/protocol';
import { deriveLoadout, loadoutOf, loadoutWithUpgrade } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { canBuy, priceOf } from '../systems/picks/shop.ts';
import { projectCardSchools } from './schools.ts';
import { projectStatChanges } from './stat-changes.ts';

export function projectOffer(state: RunState, player: Player): OfferView | null {
  if (!player.offer) return null;
  const { kind, cards, selected } = player.offer;
  switch (kind) {
    case 'upgrade':
      return {
        kind,
        selected,
        cards: cards.map((id) => upgradeCard(state, player, id)),
        cancelLabel: canBuy(state, player, 'reroll') ? 'Reroll' : null,
        shop: SHOP_ITEMS.map((item) => ({
          item,
          price: priceOf(player, item),
          available: canBuy(state, player, item),
        })),
      };
    case 'edict':
      return {
        kind,
        selected,
        cards: cards.map((id) => edictCard(player, id)),
        cancelLabel: 'Refuse',
      };
    case 'encore':
      return { kind, selected, cards: cards.map(encoreCard), cancelLabel: null };
  }
}

function upgradeCard(state: RunState, player: Player, id: string): CardView {
  const { name, icon, text, bargain, fusionOf, changes = [] } = getUpgradeKind(id);
  const after = loadoutWithUpgrade(player, id);
  const recipe = findFusionUsing(id);
  const opensFusion = recipe && player.build.includes(recipe.partner) && !player.build.includes(id);
  return {
    id,
    name,
    icon: getCardIcon(icon).look,
    kind: fusionOf ? 'fusion' : bargain ? 'bargain' : 'upgrade',
    text,
    changes: projectStatChanges(player, changes, after.stats),
    hint: upgradeHint(state, player, id),
    schools: projectCardSchools(id, loadoutOf(player).schools, after.schools),
    ...(player.shop.keptCard === id && { kept: true }),
    ...(opensFusion && { opensFusion: recipe.fusion }),
  };
}

function upgradeHint({ options }: RunState, { build, shop }: Player, id: string): string {
  const { fusionOf, limit } = getUpgradeKind(id);
  const held = build.filter((other) => other === id).length;
  const recipe = findPossibleFusion(id, build, [...shop.banished, ...(options.lockedCards ?? [])]);
  if (fusionOf) return fusionOf.map((parent) => getUpgradeKind(parent).name).join(' + ');
  if (held > 0) return `You hold ${held} of ${limit}`;
  if (!recipe) return '';
  return build.includes(recipe.partner)
    ? `Next offer: ${getUpgradeKind(recipe.fusion).name}`
    : `Fuses with ${getUpgradeKind(recipe.partner).name}`;
}

function edictCard(player: Player, id: string): CardView {
  const { words, text, scoreBonus, changes = [] } = getEdict(id);
  const after = deriveLoadout({
    ...player,
    modifierChanges: [...player.modifierChanges, ...changes],
  }).stats;
  return {
    id,
    name: words,
    icon: 'edict',
    kind: 'edict',
    text,
    changes: projectStatChanges(player, changes, after),
    hint: `+${Math.round(scoreBonus * 100)}% score in this run`,
  };
}

const encoreCard = (id: string): CardView => ({
  id,
  icon: 'laurel',
  kind: 'upgrade',
  changes: [],
  hint: '',
  ...(id === 'retire'
    ? { name: 'Retire', text: 'Leave the arena as its champion.' }
    : { name: 'Fight on', text: 'Face waves that never stop growing. Your victory stands.' }),
});
