import { join } from 'node:path';
import type { Folder } from './folder.ts';
import { isAnotherProcess } from './processes.ts';
import { createReplayWriter, type ReplayWriter } from './replay-file.ts';

const REPLAYS = 'replays';
const RECENT_RUNS = 20;
/** When it began, in UTC; the run's id; and the id of the process that writes it. */
const REPLAY_FILE = /^\d{8}T\d{9}Z_([\w-]+)_(\d+)\.vgr$/;

/** One sitting of a run. */
export interface StoredReplay {
  runId: string;
  file: string;
}

/** `replays/` in the data folder. It sees only the files that it has named. */
export interface ReplayFolder {
  /** Oldest first. */
  list(): StoredReplay[];
  create(runId: string, now: Date): ReplayWriter;
  /** Spares these runs, the latest 20, and whatever another running game has written. */
  prune(keptRunIds: readonly string[]): void;
}

export function openReplayFolder(folder: Folder, notify: (notice: string) => void): ReplayFolder {
  const { root } = folder;
  const entries = (): { name: string; runId: string; pid: number }[] =>
    folder
      .list(REPLAYS)
      .sort()
      .flatMap((name) => {
        const [, runId, pid] = REPLAY_FILE.exec(name) ?? [];
        return runId === undefined ? [] : [{ name, runId, pid: Number(pid) }];
      });

  return {
    list: () => entries().map(({ name, runId }) => ({ runId, file: join(root, REPLAYS, name) })),
    create(runId, now) {
      const name = `${now.toISOString().replace(/[-:.]/g, '')}_${runId}_${process.pid}.vgr`;
      return createReplayWriter(join(root, REPLAYS, name), ({ code }: NodeJS.ErrnoException) =>
        notify(`Cannot record replays in ${join(root, REPLAYS)} (${code}).`),
      );
    },
    prune(keptRunIds) {
      const all = entries();
      const newestFirst = [...new Set(all.map(({ runId }) => runId).reverse())];
      const kept = new Set([...keptRunIds, ...newestFirst.slice(0, RECENT_RUNS)]);
      for (const { name, runId, pid } of all) {
        if (!kept.has(runId) && !isAnotherProcess(pid)) folder.remove(join(REPLAYS, name));
      }
    },
  };
}
