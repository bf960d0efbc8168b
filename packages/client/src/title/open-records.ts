// Records, with its actions and the Daily's calendar. The title imports this on demand.
import { createRecordsScene } from '@void-gladiator/menus';
import { createDailyTab } from '@void-gladiator/menus/daily';
import { listResults, type RunResult } from '@void-gladiator/persistence';
import type { Scene } from '@void-gladiator/protocol';
import { toDay, type ScreenAction } from '@void-gladiator/ui';
import { measureStreaks } from '../daily/streaks.ts';
import { loadStoredRun } from '../replays/load-replay.ts';
import { listRunActions } from '../replays/run-actions.ts';
import { openReplayActions } from '../scenes/file-actions.ts';
import type { Services } from '../services.ts';
import { shareRecordAction } from '../share/share-actions.ts';

export function openRecords(services: Services): Scene {
  const { platform, store } = services;
  const runsWithReplay = new Set(store.replays.list().map(({ runId }) => runId));
  const records = store.records();
  const today = toDay(platform.now());
  const tries = store.daily.load();

  const listActionsOn = (run: RunResult): ScreenAction[] => [
    ...(runsWithReplay.has(run.id)
      ? listRunActions(services, () => loadStoredRun(store, run.id, run))
      : []),
    shareRecordAction(services, run),
  ];

  return createRecordsScene(
    { bests: records.bests, results: listResults(records) },
    runsWithReplay,
    (selected) => [...(selected ? listActionsOn(selected) : []), ...openReplayActions(platform)],
    [
      {
        label: 'Daily',
        ...createDailyTab({ today, tries, streaks: measureStreaks(tries, today) }),
      },
    ],
  );
}
