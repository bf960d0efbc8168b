// The title's entries that start or continue a run.
import { MODES, type Feat } from '@void-gladiator/content';
import type { TitleEntry } from '@void-gladiator/game-core';
import {
  canContinue,
  createSavedRunsScene,
  formatSavedRunProgress,
  listSavedRunCategoryNames,
  type SavedRunEntry,
} from '@void-gladiator/menus';
import type { GameMode } from '@void-gladiator/protocol';
import { pushScene } from '@void-gladiator/ui';
import { listSavedRuns } from '../runs/list-saved-runs.ts';
import { createChosenOptions } from '../runs/run-options.ts';
import type { Services } from '../services.ts';
import { describeLock } from './setup-selectors.ts';

/** The gladiator, difficulty and rank that are selected on the title. */
export interface RunSetup {
  gladiator: string;
  difficulty: string;
  rank: number;
}

const MODE_CAPTIONS: Record<Exclude<GameMode, 'daily'>, string> = {
  campaign: MODES.campaign.text,
  blitz: '3 minutes, for score',
  training: 'Learn the moves first',
};

/** `lock` is the feat that opens the gladiator. While there is one, the entry only says so. */
export function modeEntry(
  mode: Exclude<GameMode, 'daily'>,
  setup: RunSetup,
  lock: Feat | null,
): TitleEntry {
  const options = createChosenOptions({ mode, ...setup });
  return {
    id: mode,
    label: MODES[mode].name,
    caption: lock ? 'Gladiator is locked' : MODE_CAPTIONS[mode],
    description: lock
      ? [describeLock(lock), 'Choose another gladiator for now']
      : [MODES[mode].text],
    choose: () => (lock ? [] : [{ type: 'start_run', options }]),
  };
}

/** Continues the only saved run. If there are several, or it cannot be continued, it lists them. */
export function continueEntry(
  latest: SavedRunEntry,
  count: number,
  { store, platform }: Services,
): TitleEntry {
  return {
    id: 'continue',
    label: 'Continue',
    caption: count === 1 ? formatSavedRunProgress(latest) : `${count} saved runs`,
    description:
      count === 1
        ? [formatSavedRunProgress(latest), listSavedRunCategoryNames(latest).join(' · ')]
        : [`${count} saved runs`, `Latest: ${formatSavedRunProgress(latest)}`],
    choose: () =>
      count === 1 && canContinue(latest)
        ? [{ type: 'continue_run', id: latest.id }]
        : pushScene(createSavedRunsScene(listSavedRuns(store), platform.wording)),
  };
}
