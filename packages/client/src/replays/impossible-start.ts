import {
  createDailyRunOptions,
  getDailyDay,
  getGladiatorKind,
  GLADIATORS,
  LAST_WAVE,
  listUnlockableCards,
  MAX_RANK,
} from '@void-gladiator/content';
import { isResumableRun, whyCheckpointIsUnreachable } from '@void-gladiator/game-core';
import type { NewRunOptions, RunOptions, RunStart } from '@void-gladiator/protocol';
import {
  createCoopOptions,
  createSoloOptions,
  normalizeSeed,
  toChoices,
} from '../runs/run-options.ts';

const OPTION_LABELS: Record<keyof RunOptions, string> = {
  mode: 'the mode',
  seed: 'the seed',
  difficulty: 'the difficulty',
  gladiators: 'the gladiators',
  names: 'the names',
  firstWave: 'the first wave',
  rank: 'the rank',
  lockedCards: 'the locked cards',
  practice: 'practice',
};

/** Returns why the game never starts or continues a run like this, or `null` if it does. */
export function whyStartIsImpossible({ options, checkpoint }: RunStart): string | null {
  const problem = whyOptionsAreImpossible(
    options,
    checkpoint?.migratedAt ? chooseAsVersion1 : chooseAgain,
  );
  if (problem !== null || checkpoint === null) return problem;
  if (options.names || !isResumableRun(options))
    return 'it is continued from a save, and such a run is never saved';
  return whyCheckpointIsUnreachable(options, checkpoint);
}

function whyOptionsAreImpossible(options: RunOptions, choose: typeof chooseAgain): string | null {
  const { mode, seed, firstWave, rank = 0, lockedCards = [] } = options;
  if (normalizeSeed(seed) !== seed) return 'its seed cannot be typed';
  if (firstWave > LAST_WAVE) return `it starts after wave ${LAST_WAVE}`;
  if (rank > MAX_RANK) return `its rank is above ${MAX_RANK}`;
  const lockable = listUnlockableCards().filter((id) => lockedCards.includes(id));
  if (JSON.stringify(lockable) !== JSON.stringify(lockedCards))
    return 'no career has its pool of cards';
  const day = getDailyDay(options);
  if (mode === 'daily' && day === null) return 'its seed is not that of any day';

  const expected = choose(options, new Date(day ?? 0));
  const differences = (Object.keys(OPTION_LABELS) as (keyof RunOptions)[])
    .filter((key) => JSON.stringify(options[key]) !== JSON.stringify(expected[key]))
    .map((key) => `${OPTION_LABELS[key]} would be ${expected[key] ?? 'none'}, not ${options[key]}`);
  return differences.length > 0 ? differences.join('; ') : null;
}

/** Returns the options that a player would get by choosing these. Only co-op runs have names. */
function chooseAgain(options: RunOptions, day: Date): NewRunOptions {
  const { gladiators, names } = options;
  if (!names) return createSoloOptions(toChoices(options), day);
  const seats = gladiators.map((gladiator, seat) => ({ gladiator, name: names[seat] ?? '' }));
  return createCoopOptions({ ...options, seats });
}

/** A run from version 1 of the saved run had only the gladiators that are open from the start. */
function chooseAsVersion1(options: RunOptions, day: Date): NewRunOptions {
  const chosen = chooseAgain(options, day);
  const open = Object.keys(GLADIATORS).filter((id) => !getGladiatorKind(id).unlockable);
  const dailyDay = getDailyDay(options);
  const gladiators =
    dailyDay === null
      ? chosen.gladiators.filter((id) => open.includes(id))
      : createDailyRunOptions(dailyDay, open).gladiators;
  return { ...chosen, gladiators };
}
