import {
  getGladiatorKind,
  STAT_LABELS,
  type GladiatorStats,
  type StatChange,
  type StatLabel,
} from '@void-gladiator/content';
import { TICKS_PER_SECOND, type CardView } from '@void-gladiator/protocol';
import { statsOf } from '../state/loadout.ts';
import type { Player } from '../state/player.ts';

const toOneDecimal = (value: number): number => Math.round(value * 10) / 10;

function formatStat(
  format: Exclude<StatLabel['format'], 'switch'>,
  value: number,
  base: number,
): string {
  switch (format) {
    case 'count':
      return String(Math.round(value));
    case 'relative':
      return `${Math.round((100 * value) / base)}%`;
    case 'percent':
      return `${Math.round(100 * value)}%`;
    case 'seconds':
      return `${toOneDecimal(value / TICKS_PER_SECOND)}s`;
    case 'per_second':
      return `${toOneDecimal(value)}/s`;
  }
}

/** A card's lines for the stats that it changes, from the player's present values to `after`. */
export function projectStatChanges(
  player: Player,
  changes: readonly StatChange[],
  after: GladiatorStats,
): CardView['changes'] {
  const base = getGladiatorKind(player.gladiator).stats;
  return changes.flatMap(({ stat }) => {
    const { label, format } = STAT_LABELS[stat];
    if (format === 'switch') return [];
    return {
      label,
      before: formatStat(format, statsOf(player)[stat], base[stat]),
      after: formatStat(format, after[stat], base[stat]),
    };
  });
}
