import {
  getEdict,
  STAT_LABELS,
  getUpgradeKind,
  type StatChange,
  type GladiatorStats,
} from '@void-gladiator/content';
import type { CardView, OfferView } from '@void-gladiator/protocol';
import { deriveLoadout, statsOf, statsWithUpgrade } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';
import { findFusionUsing } from '../systems/player/upgrades.ts';

export function projectOffer(player: Player): OfferView | null {
  if (!player.offer) return null;
  const { kind, cards, selected } = player.offer;
  switch (kind) {
    case 'upgrade': {
      const cancelLabel = player.rerolls > 0 ? `Reroll (${player.rerolls} left)` : null;
      return { kind, selected, cards: cards.map((id) => upgradeCard(player, id)), cancelLabel };
    }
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

function upgradeCard(player: Player, id: string): CardView {
  const { name, icon, text, bargain, fusionOf, changes = [] } = getUpgradeKind(id);
  return {
    id,
    name,
    icon,
    kind: fusionOf ? 'fusion' : bargain ? 'bargain' : 'upgrade',
    text,
    changes: changeLines(changes, statsOf(player), statsWithUpgrade(player, id)),
    hint: upgradeHint(player, id),
  };
}

function upgradeHint({ build }: Player, id: string): string {
  const { fusionOf, limit } = getUpgradeKind(id);
  const held = build.filter((other) => other === id).length;
  const recipe = findFusionUsing(id);
  if (fusionOf) return fusionOf.map((parent) => getUpgradeKind(parent).name).join(' + ');
  if (held > 0) return `You hold ${held} of ${limit}`;
  if (!recipe) return '';
  return build.includes(recipe.partner)
    ? `Opens ${getUpgradeKind(recipe.fusion).name}`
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
    changes: changeLines(changes, statsOf(player), after),
    hint: `+${Math.round(scoreBonus * 100)}% score, for good`,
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

function changeLines(
  changes: readonly StatChange[],
  before: GladiatorStats,
  after: GladiatorStats,
): CardView['changes'] {
  return changes.map(({ stat }) => {
    const { label, scale, unit } = STAT_LABELS[stat];
    const text = (value: number): string => `${Math.round(value * scale * 10) / 10}${unit}`;
    return { label, before: text(before[stat]), after: text(after[stat]) };
  });
}
