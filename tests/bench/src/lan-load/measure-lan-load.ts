// Whether clients without the join code, or a build of the site, can cost a host's match a tick.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { bundleGame } from '../bundled-game/game-process.ts';
import { BENCH_FOLDER, REPO_FOLDER, SCRATCH_FOLDER } from '../paths.ts';
import type { MeasurePart, ResultRow } from '../results-table.ts';
import { listLoads } from './loads.ts';
import { watchMatch, type WatchedMatch } from './watched-match.ts';

/** This is longer than the time for which a silent connection is kept. */
const LOAD_MS = 6000;
const STALL_MS = 300;
const LOAD_PROCESS = join(BENCH_FOLDER, 'src/lan-load/load-process.ts');
const BUILD_SCRIPT = join(REPO_FOLDER, 'apps/cli-game/packaging/rebuild-site.js');

const shareOfTicks = ({ played, due }: WatchedMatch): number => played / due;

const describe = ({ played, due, longestGapMs }: WatchedMatch): string =>
  `${played} of ${due} ticks; longest wait for a View ${longestGapMs.toFixed(0)} ms`;

function compareWithIdle(
  when: string,
  match: WatchedMatch,
  idle: WatchedMatch,
  details: string,
): ResultRow {
  const ratio = shareOfTicks(match) / shareOfTicks(idle);
  return {
    measure: `a host's ticks ${when}, against an idle host's`,
    target: '1.000×',
    result: `${ratio.toFixed(3)}× (${describe(match)}; ${details})`,
    met: match.played >= match.due,
  };
}

function findMainScript(bundle: string): string {
  const files = readdirSync(join(dirname(bundle), 'web/assets'));
  const script = files.find((file) => /^game-.*\.js$/.test(file));
  if (!script) throw new Error('the site has no main script');
  return `/assets/${script}`;
}

async function measureLoad(bundle: string, name: string, idle: WatchedMatch): Promise<ResultRow> {
  let connectionCount = 0;
  const match = await watchMatch(bundle, async ({ port }) => {
    const args = [String(port), findMainScript(bundle), name];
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
  return compareWithIdle(`under ${name}`, match, idle, `${connectionCount} connections`);
}

/** Runs the build that a host in a clone starts, until it ends or the time is up. */
async function measureSiteBuild(bundle: string, idle: WatchedMatch): Promise<ResultRow> {
  let outcome = '';
  const match = await watchMatch(bundle, async () => async () => {
    const args = [BUILD_SCRIPT, join(SCRATCH_FOLDER, 'rebuilt-site')];
    const build = spawn(process.execPath, args, { stdio: ['pipe', 'ignore', 'inherit'] });
    await Promise.race([once(build, 'exit'), delay(LOAD_MS)]);
    if (build.exitCode) throw new Error('the site could not be built');
    outcome = build.exitCode === 0 ? 'the whole build' : `its first ${LOAD_MS / 1000} s`;
    build.stdin.destroy();
  });
  return compareWithIdle('while the site is built', match, idle, outcome);
}

/** Shows that this benchmark can see a lost tick. */
async function measureStall(bundle: string): Promise<ResultRow> {
  const match = await watchMatch(bundle, async ({ terminal }) => async () => {
    terminal.kill('SIGSTOP');
    await delay(STALL_MS);
    terminal.kill('SIGCONT');
  });
  return {
    measure: `control: a host that is stopped for ${STALL_MS} ms`,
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
      measure: "an idle host's ticks",
      target: 'none lost',
      result: describe(idle),
      met: idle.played >= idle.due,
    },
  ];
  for (const name of Object.keys(listLoads(''))) rows.push(await measureLoad(bundle, name, idle));
  return [...rows, await measureSiteBuild(bundle, idle), await measureStall(bundle)];
};
