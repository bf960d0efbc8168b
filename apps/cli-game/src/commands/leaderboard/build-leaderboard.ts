import { admitRun, type UnrankedRun } from './admit-run.ts';
import { checkFiles } from './check-files.ts';
import { findReplayFiles } from './find-replay-files.ts';
import { joinParts } from './join-parts.ts';
import { rankRuns, type Table } from './rank-runs.ts';

/** What `leaderboard --json` prints. Paths are relative to the folder. */
export interface Leaderboard {
  tables: Table[];
  unranked: UnrankedRun[];
  /** The files that are not named as replays. */
  ignored: string[];
}

/** `today` is a UTC date, as `YYYY-MM-DD`. `onProgress` gets a line of text before each file. */
export function buildLeaderboard(
  folder: string,
  today: string,
  onProgress: (status: string) => void,
): Leaderboard {
  const { replays, ignored } = findReplayFiles(folder);
  const { runs, unreadable } = checkFiles(folder, replays, (file, index) =>
    onProgress(`Checking ${index + 1} of ${replays.length}: ${file}`),
  );
  const judged = joinParts(runs).map((run) => admitRun(run, today));
  const { tables, copies } = rankRuns(judged.filter((run) => 'result' in run));
  const unranked = [
    ...judged.filter((run) => 'reason' in run),
    ...copies,
    ...unreadable.map(({ file, message }): UnrankedRun => ({
      player: null,
      files: [file],
      reason: 'unreadable',
      message,
    })),
  ];
  const position = ({ files }: UnrankedRun): number => replays.indexOf(files[0] ?? '');
  return { tables, unranked: unranked.sort((a, b) => position(a) - position(b)), ignored };
}
