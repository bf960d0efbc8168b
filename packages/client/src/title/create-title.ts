import { DEFAULT_RUN, DIFFICULTIES, getGladiatorKind, GLADIATORS } from '@void-gladiator/content';
import { createTitleScene } from '@void-gladiator/game-core';
import { compareBests, listRecordMarks } from '@void-gladiator/menus';
import type { PersonalBest, RunRecord } from '@void-gladiator/persistence';
import type { NewRunOptions, Scene } from '@void-gladiator/protocol';
import { logDailyResults } from '../daily/track-tries.ts';
import { canQuit } from '../platform-controls.ts';
import type { Services } from '../services.ts';
import { isSoundOn } from '../sound-switch.ts';
import { createDemoFight } from './demo-fight.ts';
import type { RunSetup } from './run-entries.ts';
import { describeLock } from './setup-selectors.ts';
import { createTitleMenu } from './title-menu.ts';

/** The player does not choose a Daily's gladiator, and a stored id may be from another release. */
const isReusable = ({ mode, gladiator, difficulty }: RunRecord): boolean =>
  mode !== 'daily' &&
  Object.hasOwn(GLADIATORS, gladiator) &&
  Object.hasOwn(DIFFICULTIES, difficulty);

const setupOf = ({ gladiators, difficulty, rank = 0 }: Omit<NewRunOptions, 'seed'>): RunSetup => ({
  gladiator: gladiators[0] ?? '',
  difficulty,
  rank,
});

/** The setup starts as in `lastChosen`, or else as in the latest record, but never on a locked gladiator. */
function chooseSetup(
  { career }: Services,
  recent: readonly RunRecord[],
  lastChosen: NewRunOptions | null,
): RunSetup {
  const earlier = [...(lastChosen ? [setupOf(lastChosen)] : []), ...recent.filter(isReusable)];
  const { lockOn } = career.unlocks();
  return earlier.find(({ gladiator }) => !lockOn('gladiator', gladiator)) ?? setupOf(DEFAULT_RUN);
}

/** A best under earlier rules is shown only until there is one under these. */
function findBest(bests: readonly PersonalBest[]): { score: number; marks: string[] } | null {
  const [best] = bests.toSorted(compareBests);
  return best ? { score: best.score, marks: listRecordMarks({ ...best, continued: false }) } : null;
}

/** The gladiators who were earned by a feat, and have no record yet. */
function listNewGladiators(
  { career, settings }: Services,
  bests: readonly PersonalBest[],
): string[] {
  if (settings.current().unlockAll) return [];
  const { lockOn } = career.unlocks();
  return Object.keys(GLADIATORS).filter(
    (id) =>
      getGladiatorKind(id).unlockable &&
      !lockOn('gladiator', id) &&
      !bests.some(({ gladiator }) => gladiator === id),
  );
}

export function createTitleFromStore(services: Services, lastChosen: NewRunOptions | null): Scene {
  const { platform, store, settings, career, notices } = services;
  career.refresh();
  logDailyResults(store);
  const { bests, recent } = store.records();
  const chosen = { ...chooseSetup(services, recent, lastChosen) };
  const rows = createTitleMenu(services, chosen);
  const newIds = listNewGladiators(services, bests);
  const firstId = rows()[0]?.[0]?.id ?? '';
  const hasPlayed = lastChosen !== null || recent.length > 0 || firstId === 'continue';
  const isNewPlayer = !hasPlayed && store.bestiary.met().length === 0;
  return createTitleScene({
    rows,
    gladiator() {
      const id = chosen.gladiator;
      const feat = career.unlocks().lockOn('gladiator', id);
      return { id, lock: feat && describeLock(feat), isNew: newIds.includes(id) };
    },
    newGladiator: newIds.map((id) => getGladiatorKind(id).name)[0] ?? null,
    firstSelected: isNewPlayer ? 'training' : firstId,
    best: findBest(bests),
    isNewPlayer,
    demo: createDemoFight(platform.now().toISOString(), settings, () => chosen.gladiator),
    isSoundOn: () => isSoundOn(settings.current().sound, platform.isRemote),
    canQuit: canQuit(platform),
    notices,
  });
}
