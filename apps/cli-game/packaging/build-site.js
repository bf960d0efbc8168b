import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { licencesOf } from './licences.js';
import { manifestIn, packageEntries, ROOT } from './workspace.js';

const WEB_GAME = join(ROOT, 'apps/web-game');

/** Builds the browser's game into `outDir`. `playerInputs` are the source files of the replay player. */
export async function buildSite(outDir, playerInputs) {
  const alias = Object.entries(packageEntries()).map(([entry, file]) => ({
    find: new RegExp(`^${entry}$`),
    replacement: file,
  }));
  const { output } = await build({
    root: WEB_GAME,
    logLevel: 'warn',
    resolve: { alias },
    build: { outDir, emptyOutDir: true },
  });
  // The `web` and `host` commands send these in place of the scripts and styles, as many static hosts can.
  for (const { fileName, code, source } of output.filter((file) =>
    /\.(js|css)$/.test(file.fileName),
  ))
    writeFileSync(join(outDir, `${fileName}.gz`), gzipSync(code ?? source));
  // The service worker is built apart, so its libraries are not in that output.
  const workbox = Object.keys(manifestIn(WEB_GAME).dependencies)
    .filter((name) => name.startsWith('workbox-'))
    .map((name) => `node_modules/${name}`);
  const inputs = [
    ...output.flatMap(({ moduleIds = [] }) => moduleIds),
    ...workbox,
    ...playerInputs,
  ];
  writeFileSync(join(outDir, 'licences.txt'), licencesOf(inputs));
}
