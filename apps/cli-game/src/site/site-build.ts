import { spawn } from 'node:child_process';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PageState } from '@void-gladiator/protocol';

/** A build of the site, which may have finished. */
export interface SiteBuild {
  state(): PageState;
  stop(): void;
}

const SOURCES = ['apps/web-game', 'apps/cli-game/packaging', 'packages', 'pnpm-lock.yaml'];
const NOT_A_SOURCE = /^(node_modules|testing|fixtures)$|\.test\.ts$|^\./;

/** A folder's own time counts too, since deleting a file changes nothing else. */
async function findLastChangeMs(path: string): Promise<number> {
  const stats = await stat(path);
  const names = stats.isDirectory() ? await readdir(path) : [];
  const sources = names.filter((name) => !NOT_A_SOURCE.test(name));
  const times = await Promise.all(sources.map((name) => findLastChangeMs(join(path, name))));
  return Math.max(stats.mtimeMs, ...times);
}

/** Whether `folder` has a site that is newer than all of its sources in the clone at `root`. */
export async function isSiteCurrent(folder: string, root: string): Promise<boolean> {
  try {
    const { mtimeMs: builtAtMs } = await stat(join(folder, 'index.html'));
    const times = await Promise.all(SOURCES.map((path) => findLastChangeMs(join(root, path))));
    return builtAtMs >= Math.max(...times);
  } catch {
    return false;
  }
}

/** Runs a build script in a process that prints nothing, and whose input closes when it is to stop. */
export function runBuildScript(script: string, folder: string): SiteBuild {
  let state: PageState = 'building';
  const child = spawn(process.execPath, [script, folder], { stdio: ['pipe', 'ignore', 'ignore'] });
  child.on('error', () => (state = 'failed'));
  child.on('exit', (code) => (state = code === 0 ? 'ready' : 'failed'));
  return { state: () => state, stop: () => void child.stdin.destroy() };
}

/** In a clone, starts to build the site if it is missing or stale. Otherwise returns `null`. */
export async function buildSiteIfStale(folder: string): Promise<SiteBuild | null> {
  const root = fileURLToPath(new URL('../../../..', import.meta.url));
  if (await isSiteCurrent(folder, root)) return null;
  return runBuildScript(join(root, 'apps/cli-game/packaging/rebuild-site.js'), folder);
}
