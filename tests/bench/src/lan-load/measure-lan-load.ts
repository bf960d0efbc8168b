// Whether clients without the join code can cost a host's match a tick.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { bundleGame } from '../bundled-game/game-process.ts';
import { BENCH_FOLDER, REPO_FOLDER } from '../paths.ts';
import type { MeasurePart, ResultRow } from '../results-table.ts';
import { listLoads } from './loads.ts';
import { watchMatch, type WatchedMatch } from './watched-match.ts';

/** This is longer than the time for which a silent connection is kept. */
const LOAD_MS = 6000;
const STALL_MS = 300;
const LOAD_PROCESS = join(BENCH_FOLDER, 'src/lan-load/load-process.ts');

const shareOfTicks = ({ played, due }: WatchedMatch): number => played / due;

const describe = ({ played, due, longestGapMs }: WatchedMatch): string =>
  `${played} of ${due} ticks; longest wait for a View ${longestGapMs.toFixed(0)} ms`;

function findLargestScript(bundle: string): string {
  const files = readdirSync(join(dirname(bundle), 'web/assets'));
  const script = files.find((file) => /^game-.*\.js$/.test(file));
  if (!script) throw new Error('the site has no main script');
  return `/assets/${script}`;
}

async function measureLoad(bundle: string, name: string, idle: WatchedMatch): Promise<ResultRow> {
  let connectionCount = 0;
  const match = await watchMatch(bundle, async (_host, port) => {
    const args = [String(port), findLargestScript(bundle), name];
    const load = fork(LOAD_PROCESS, args, { cwd: REPO_FOLDER, execArgv: ['--import', 'tsx'] });
    await once(load, 'message');
    return async () => {
      load.send('start');
      await delay(LOAD_MS);
      load.send('stop');
      [connectionCount] = (await once(load, 'message')) as [number];
    };
  });
  if (connectionCount === 0) throw new Error('the load never connected');
  const ratio = shareOfTicks(match) / shareOfTicks(idle);
  return {
    measure: `A host's ticks under ${name}, against an idle host's`,
    target: '1.000×',
    result: `${ratio.toFixed(3)}× (${describe(match)}; ${connectionCount} connections)`,
    met: match.played >= match.due,
  };
}

/** Shows that this benchmark can see a lost tick. */
async function measureStall(bundle: string): Promise<ResultRow> {
  const match = await watchMatch(bundle, async (host) => async () => {
    host.kill('SIGSTOP');
    await delay(STALL_MS);
    host.kill('SIGCONT');
  });
  return {
    measure: `Control: a host that is stopped for ${STALL_MS} ms`,
    target: 'loses ticks',
    result: describe(match),
    met: match.played < match.due,
  };
}

export const measure: MeasurePart = async () => {
  const bundle = bundleGame();
  const idle = await watchMatch(bundle, async () => () => delay(LOAD_MS));
  const rows: ResultRow[] = [
    {
      measure: "An idle host's ticks",
      target: 'none lost',
      result: describe(idle),
      met: idle.played >= idle.due,
    },
  ];
  for (const name of Object.keys(listLoads(''))) rows.push(await measureLoad(bundle, name, idle));
  return [...rows, await measureStall(bundle)];
};
