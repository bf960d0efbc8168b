// Loads the game's code from a checkout of an earlier release, to run beside today's.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as proofCore from '@void-gladiator/proof-core';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS } from '../bundle-options.js';
import type * as today from './frame-parts.ts';
import { SCRATCH_FOLDER } from './paths.ts';
import type { ResultRow } from './results-table.ts';

export type FrameParts = typeof today;

/**
 * What `frame-parts.ts` exports, by the names that it has in the release (commit b4a786f). The
 * release compressed its replays with Node's zlib.
 */
const ENTRY = `
  export { createAutopilot } from '@void-gladiator/autopilot';
  export { DEFAULT_RUN, LOOKS } from '@void-gladiator/content';
  export { createRun, project as projectView, step } from '@void-gladiator/game-core/bare-tick';
  export { createRenderer as createAnsiRenderer } from '@void-gladiator/renderer-ansi';
  export { createViewEncoder } from '@void-gladiator/protocol';
  import { gzipSync } from 'node:zlib';
  export function createReplayCompressor(append) {
    let pending = '';
    return {
      write: (text) => (pending += text),
      flush() {
        append(gzipSync(pending));
        pending = '';
      },
    };
  }
`;

const SOLVER_ENTRY = `
  export { builtInPacks as loadBuiltInPacks, createSearch } from '@void-gladiator/proof-core';
`;

const RELEASE_VARIABLE = 'BENCH_RELEASE';

export const readReleaseCheckout = (): string | null => process.env[RELEASE_VARIABLE] || null;

export const skippedWithoutRelease = (row: Pick<ResultRow, 'measure' | 'target'>): ResultRow => ({
  ...row,
  result: `set ${RELEASE_VARIABLE} to the folder of the release's checkout`,
  met: 'skipped',
});

/** The checkout's packages must be installed. It is bundled as `run.js` bundles the benchmarks. */
async function bundleAndImport<Exports>(checkout: string, entry: string): Promise<Exports> {
  const outfile = join(SCRATCH_FOLDER, 'release.js');
  await build({
    stdin: { contents: entry, resolveDir: resolve(checkout, 'tests', 'bench') },
    outfile,
    ...BUNDLE_OPTIONS,
  });
  return (await import(pathToFileURL(outfile).href)) as Exports;
}

export const loadRelease = (checkout: string): Promise<FrameParts> =>
  bundleAndImport(checkout, ENTRY);

export const loadReleaseSolver = (
  checkout: string,
): Promise<Pick<typeof proofCore, 'loadBuiltInPacks' | 'createSearch'>> =>
  bundleAndImport(checkout, SOLVER_ENTRY);
