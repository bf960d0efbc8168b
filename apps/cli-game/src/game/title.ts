import { randomUUID } from 'node:crypto';
import { dailyRun, DEFAULT_RUN, DIFFICULTIES, GLADIATORS } from '@void-gladiator/content';
import { createTitleScene, type Lineup } from '@void-gladiator/game-core';
import type { RunRecord } from '@void-gladiator/persistence';
import type { LiveSettings, Scene } from '@void-gladiator/protocol';
import type { Saves } from '../saves.ts';
import { today } from '../today.ts';
import { createBackdrop } from './backdrop.ts';
import type { RunOrder } from './run-keeper.ts';

/** A Daily's gladiator is not the player's choice, and a stored id may be another release's. */
const wasChosen = ({ mode, gladiator, difficulty }: RunRecord): boolean =>
  mode !== 'daily' &&
  Object.hasOwn(GLADIATORS, gladiator) &&
  Object.hasOwn(DIFFICULTIES, difficulty);

const lineupOf = ({ gladiators, difficulty }: Omit<RunOrder, 'seed'>): Lineup => ({
  gladiator: gladiators[0] ?? '',
  difficulty,
});

/** It offers the player's last choice: since this launch, or else in the records. */
export function openTitle(
  { store, notices }: Saves,
  settings: LiveSettings,
  lastChosen: RunOrder | null,
): Scene {
  const { bests, recent } = store.records();
  const [best = null] = bests.toSorted((a, b) => b.score - a.score);
  return createTitleScene({
    best,
    isNewcomer: store.bestiary.met().length === 0,
    lineup: lastChosen ? lineupOf(lastChosen) : (recent.find(wasChosen) ?? lineupOf(DEFAULT_RUN)),
    saved: store.savedRuns.list(),
    daily: () => dailyRun(today()),
    backdrop: createBackdrop(randomUUID(), settings),
    notices,
  });
}
