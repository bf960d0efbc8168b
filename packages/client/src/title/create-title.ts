import { DEFAULT_RUN, DIFFICULTIES, GLADIATORS } from '@void-gladiator/content';
import { createTitleScene } from '@void-gladiator/game-core';
import type { RunRecord } from '@void-gladiator/persistence';
import type { NewRunOptions, Scene } from '@void-gladiator/protocol';
import type { Services } from '../services.ts';
import { createDemoFight } from './demo-fight.ts';
import type { GladiatorAndDifficulty } from './run-entries.ts';
import { createTitleMenu } from './title-menu.ts';

/** The player does not choose a Daily's gladiator, and a stored id may be from another release. */
const isReusable = ({ mode, gladiator, difficulty }: RunRecord): boolean =>
  mode !== 'daily' &&
  Object.hasOwn(GLADIATORS, gladiator) &&
  Object.hasOwn(DIFFICULTIES, difficulty);

const setupOf = ({
  gladiators,
  difficulty,
}: Omit<NewRunOptions, 'seed'>): GladiatorAndDifficulty => ({
  gladiator: gladiators[0] ?? '',
  difficulty,
});

/** The gladiator and difficulty start as in `lastChosen`, or else as in the latest record. */
export function createTitleFromStore(services: Services, lastChosen: NewRunOptions | null): Scene {
  const { platform, store, settings, notices } = services;
  const { bests, recent } = store.records();
  const [best = null] = bests.toSorted((a, b) => b.score - a.score);
  const setup = lastChosen
    ? setupOf(lastChosen)
    : (recent.find(isReusable) ?? setupOf(DEFAULT_RUN));
  return createTitleScene({
    rows: createTitleMenu(services, setup),
    best,
    isNewPlayer: store.bestiary.met().length === 0,
    demo: createDemoFight(platform.now().toISOString(), settings),
    notices,
  });
}
