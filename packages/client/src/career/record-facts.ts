import { LAST_WAVE, UPGRADES } from '@void-gladiator/content';
import type { RunRecord } from '@void-gladiator/persistence';
import { isCampaignMode, type FightFacts } from './fight-facts.ts';

/** A run that is won has cleared its last wave. Any other may have ended before it cleared `wave`. */
export const countWavesCleared = ({
  mode,
  outcome,
  wave,
}: Pick<RunRecord, 'mode' | 'outcome' | 'wave'>): number =>
  Math.max(wave - 1, outcome === 'won' && isCampaignMode(mode) ? LAST_WAVE : 0);

/** A record names its cards, and does not give their ids. */
const countFusions = (names: readonly string[]): number =>
  Object.values(UPGRADES).filter(({ name, fusionOf }) => fusionOf && names.includes(name)).length;

/** What a stored record proves. */
export function factsFromRecord(record: RunRecord): FightFacts {
  const { mode, difficulty, gladiator, rank, outcome, build } = record;
  const run = {
    won: Number(outcome === 'won'),
    wavesCleared: countWavesCleared(record),
    rank,
    fusions: countFusions(build),
  };
  return { mode, difficulty, gladiator, run, wave: {}, masteries: [], waveDamage: {} };
}
