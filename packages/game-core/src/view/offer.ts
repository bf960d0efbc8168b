import { STAT_LABELS, upgradeKind, type Stat } from '@void-gladiator/content';
import type { CardView, OfferView } from '@void-gladiator/protocol';
import { deriveLoadout, statsOf } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';

export function projectOffer(player: Player): OfferView | null {
  if (!player.offer) return null;
  return {
    kind: 'upgrade',
    cards: player.offer.cards.map((id) => projectCard(player, id)),
    selected: player.offer.selected,
    cancelLabel: player.rerolls > 0 ? `Reroll (${player.rerolls} left)` : null,
  };
}

function projectCard(player: Player, id: string): CardView {
  const { name, icon, text, bargain, limit, changes = [] } = upgradeKind(id);
  const before = statsOf(player);
  const after = deriveLoadout(player.gladiator, [...player.build, id]).stats;
  const held = player.build.filter((other) => other === id).length;
  return {
    id,
    name,
    icon,
    kind: bargain ? 'bargain' : 'upgrade',
    text,
    changes: changes.map(({ stat }) => ({
      label: STAT_LABELS[stat].label,
      before: statText(stat, before[stat]),
      after: statText(stat, after[stat]),
    })),
    hint: held > 0 ? `You hold ${held} of ${limit}` : '',
  };
}

function statText(stat: Stat, value: number): string {
  const { scale, unit } = STAT_LABELS[stat];
  return `${Math.round(value * scale * 10) / 10}${unit}`;
}
