import {
  getGladiatorKind,
  STAT_LABELS,
  type GladiatorStats,
  type StatChange,
  type StatName,
} from '@void-gladiator/content';
import { TICKS_PER_SECOND, type CardView } from '@void-gladiator/protocol';
import { statsOf } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';

const toOneDecimal = (value: number): number => Math.round(value * 10) / 10;

function formatStat(stat: StatName, value: number, base: GladiatorStats): string {
  switch (STAT_LABELS[stat].format) {
    case 'count':
      return String(Math.round(value));
    case 'relative':
      return `${Math.round((100 * value) / base[stat])}%`;
    case 'percent':
      return `${Math.round(100 * value)}%`;
    case 'seconds':
      return `${toOneDecimal(value / TICKS_PER_SECOND)}s`;
    case 'per_second':
      return `${toOneDecimal(value)}/s`;
    case 'switch':
      return value > 0 ? 'yes' : 'no';
  }
}

/** A card's lines for the stats that it changes, from the player's present values to `after`. */
export function projectStatChanges(
  player: Player,
  changes: readonly StatChange[],
  after: GladiatorStats,
): CardView['changes'] {
  const base = getGladiatorKind(player.gladiator).stats;
  return changes.map(({ stat }) => ({
    label: STAT_LABELS[stat].label,
    before: formatStat(stat, statsOf(player)[stat], base),
    after: formatStat(stat, after[stat], base),
  }));
}
