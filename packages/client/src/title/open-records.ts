// Records, with its actions, the Daily's calendar and co-op. The title imports this on demand.
import { createRecordsScene } from '@void-gladiator/menus';
import { createCoopTab } from '@void-gladiator/menus/coop-records';
import { createDailyTab } from '@void-gladiator/menus/daily';
import { listCoopMatches, listResults, type RunResult } from '@void-gladiator/persistence';
import type { Scene } from '@void-gladiator/protocol';
import { toDay, type ScreenAction, type Tab } from '@void-gladiator/ui';
import { measureStreaks } from '../daily/streaks.ts';
import { exportAction } from '../exports/export-action.ts';
import { loadStoredRun } from '../replays/load-replay.ts';
import { listRunActions } from '../replays/run-actions.ts';
import { openReplayActions } from '../scenes/file-actions.ts';
import type { Services } from '../services.ts';
import { shareRecordAction } from '../share/share-actions.ts';

/** The Co-op tab, once a match has been played. */
function listCoopTabs(services: Services, runsWithReplay: ReadonlySet<string>): Tab[] {
  const records = services.store.coopRecords.load();
  if (records.bests.length === 0) return [];
  return [
    createCoopTab(
      { bests: records.bests, matches: listCoopMatches(records) },
      runsWithReplay,
      (replayId) => [exportAction(services, () => loadStoredRun(services.store, replayId))],
    ),
  ];
}

export function openRecords(services: Services): Scene {
  const { platform, store } = services;
  const runsWithReplay = new Set(store.replays.list().map(({ runId }) => runId));
  const records = store.records();
  const results = listResults(records);
  const today = toDay(platform.now());
  const tries = store.daily.load();

  const listActionsOn = (run: RunResult): ScreenAction[] => [
    ...(runsWithReplay.has(run.id)
      ? listRunActions(services, () => loadStoredRun(store, run.id, run))
      : []),
    shareRecordAction(services, run),
  ];

  return createRecordsScene(
    { bests: records.bests, results },
    runsWithReplay,
    (selected) => [...(selected ? listActionsOn(selected) : []), ...openReplayActions(platform)],
    [
      {
        label: 'Daily',
        ...createDailyTab({ today, tries, streaks: measureStreaks(tries, today) }),
      },
      ...listCoopTabs(services, runsWithReplay).map((tab) => ({
        ...tab,
        isInitial: results.length === 0,
      })),
    ],
  );
}
