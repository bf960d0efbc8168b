// Builds the player that goes inside an exported page. The bundle, the site, the development server
// and the game run from source all get it from here. esbuild works in a process of its own and
// prints nothing, so this can run while the game is on the screen.
import { join } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';
import { packageEntries, ROOT } from './workspace.js';

async function bundle(entry, define) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`apps/web-game/src/${entry}`],
    alias: packageEntries(),
    define,
    bundle: true,
    minify: true,
    // The same browsers as the site's, which are Vite's default.
    target: ['chrome111', 'edge111', 'firefox114', 'safari16.4'],
    // The page has the whole licences.
    legalComments: 'none',
    metafile: true,
    // Nothing is written, but esbuild needs a folder to name the style sheet.
    write: false,
    outdir: 'dist',
    logLevel: 'silent',
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  const files = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([file]) => file);
  return { script: textOf('.js'), style: textOf('.css'), files };
}

/** Returns the `ReplayPlayer`, and the paths of the source files that it contains. */
export async function buildReplayPlayer() {
  const mixer = await bundle('sound/mixer-worker.ts');
  const { script, style, files } = await bundle('replay-page/main.ts', {
    MIXER_SCRIPT: JSON.stringify(mixer.script),
  });
  const inputs = [...mixer.files, ...files].map((file) => join(ROOT, file));
  return { player: { script, style, licences: licencesOf(inputs) }, inputs };
}
