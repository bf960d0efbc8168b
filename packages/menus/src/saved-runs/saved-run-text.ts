import { DIFFICULTIES, GLADIATORS, MODES, nameIn } from '@void-gladiator/content';
import type { SavedRunListing, SavedRun } from '@void-gladiator/protocol';
import { formatNumber } from '@void-gladiator/ui';

const MAX_MISSING_NAMED = 3;

/** Mode, gladiator and difficulty. */
export const contestCells = ({ options, slowed }: SavedRun): string[] => [
  MODES[options.mode].name + (slowed ? ' (slowed)' : ''),
  options.gladiators.map((id) => nameIn(GLADIATORS, id)).join(', '),
  nameIn(DIFFICULTIES, options.difficulty),
];

/** `Wave 4 · 2 health · Score 1,250`. */
export function progressText({ checkpoint }: SavedRun): string {
  const { wave, offersDue, players, tally, won } = checkpoint;
  return [
    ...(won ? ['Won'] : []),
    offersDue === null ? `Wave ${wave}` : `Wave ${wave} cleared`,
    `${players.map(({ health }) => health).join(', ')} health`,
    `Score ${formatNumber(tally.score)}`,
  ].join(' · ');
}

/** Why the run cannot be continued, if it cannot. */
export function obstacleTo(run: SavedRunListing): string | null {
  if (run.isOpenElsewhere) return 'Another game is playing this run. Quit that one first.';
  const missing = missingContent(run).slice(0, MAX_MISSING_NAMED);
  if (missing.length === 0) return null;
  return `This release lacks ${missing.join(' and ')}. The run is kept for the release that saved it.`;
}
