// The title's entries that set up, start or continue a run.
import {
  DIFFICULTIES,
  getDifficulty,
  getGladiatorKind,
  GLADIATORS,
  MODES,
} from '@void-gladiator/content';
import type { TitleEntry } from '@void-gladiator/game-core';
import {
  createSavedRunsScene,
  formatSavedRunProgress,
  listSavedRunCategoryNames,
  whyCannotContinue,
  type SavedRunEntry,
} from '@void-gladiator/menus';
import type { Store } from '@void-gladiator/persistence';
import type { GameMode, RunOptions } from '@void-gladiator/protocol';
import { cycleItem, pushScene, withoutRequests } from '@void-gladiator/ui';
import { listSavedRuns } from '../runs/list-saved-runs.ts';
import { createChosenOptions } from '../runs/run-options.ts';

/** The gladiator and difficulty that are selected on the title, by id. */
export interface GladiatorAndDifficulty {
  gladiator: string;
  difficulty: string;
}

export function modeEntry(
  mode: Exclude<GameMode, 'daily'>,
  { gladiator, difficulty }: GladiatorAndDifficulty,
): TitleEntry {
  const options = createChosenOptions({ mode, gladiator, difficulty });
  return {
    id: mode,
    label: MODES[mode].name,
    description: [MODES[mode].text],
    choose: () => [{ type: 'start_run', options }],
  };
}

export const dailyEntry = (options: RunOptions): TitleEntry => ({
  id: 'daily',
  label: MODES.daily.name,
  description: [
    MODES.daily.text,
    `Today: ${options.gladiators.map((id) => getGladiatorKind(id).name).join(', ')}`,
  ],
  choose: () => [{ type: 'start_run', options }],
});

export function gladiatorSelector(id: string, onChange: (id: string) => void): TitleEntry {
  const { name, text, special } = getGladiatorKind(id);
  return {
    id: 'gladiator',
    label: 'Gladiator',
    value: name,
    description: [text, `${special.name}: ${special.text}`],
    adjust: withoutRequests((by) => onChange(cycleItem(Object.keys(GLADIATORS), id, by))),
  };
}

export function difficultySelector(id: string, onChange: (id: string) => void): TitleEntry {
  const { name, text } = getDifficulty(id);
  return {
    id: 'difficulty',
    label: 'Difficulty',
    value: name,
    description: [text],
    adjust: withoutRequests((by) => onChange(cycleItem(Object.keys(DIFFICULTIES), id, by))),
  };
}

/** Continues the only saved run. If there are several, or it cannot be continued, it lists them. */
export function continueEntry(latest: SavedRunEntry, count: number, store: Store): TitleEntry {
  return {
    id: 'continue',
    label: 'Continue',
    description:
      count === 1
        ? [formatSavedRunProgress(latest), listSavedRunCategoryNames(latest).join(' · ')]
        : [`${count} saved runs`, `Latest: ${formatSavedRunProgress(latest)}`],
    choose: () =>
      count === 1 && whyCannotContinue(latest) === null
        ? [{ type: 'continue_run', id: latest.id }]
        : pushScene(createSavedRunsScene(listSavedRuns(store))),
  };
}
