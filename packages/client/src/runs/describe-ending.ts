import { LAST_WAVE } from '@void-gladiator/content';
import type { GameMode, RunSummary } from '@void-gladiator/protocol';

/** Such as `fell in wave 7`. */
export function describeEnding(
  mode: GameMode,
  { outcome, wave, killedBy }: Pick<RunSummary, 'outcome' | 'wave' | 'killedBy'>,
): string {
  if (outcome !== 'won') return `${outcome === 'fell' ? 'fell' : 'left'} in wave ${wave}`;
  if (mode === 'blitz') return `still standing in wave ${wave}`;
  if (wave <= LAST_WAVE) return `won all ${wave} waves`;
  return `won, then ${killedBy === null ? 'left' : 'fell'} in wave ${wave}`;
}
