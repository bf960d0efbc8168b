// Bundles the game and its libraries into one script and a folder of parts, which need only Node.
// The browser's game goes beside them, in `web`.
import { rmSync, writeFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { build } from 'esbuild';
import { buildReplayPlayer } from './packaging/build-replay-player.js';
import { buildSite } from './packaging/build-site.js';
import { licencesOf } from './packaging/licences.js';
import { listLazyModules, singleLazyChunk } from './packaging/single-lazy-chunk.js';
import { manifestIn, packageEntries, ROOT } from './packaging/workspace.js';

const { dir, name, ext } = parse(resolve(ROOT, process.argv[2] ?? 'dist/void-gladiator.js'));
const parts = `${name}-parts`;

const options = {
  absWorkingDir: ROOT,
  entryPoints: { [name]: 'apps/cli-game/src/main.ts' },
  outdir: dir,
  outExtension: { '.js': ext },
  alias: packageEntries(),
  bundle: true,
  // An optional dependency has native code, so it is installed beside the bundle.
  external: Object.keys(manifestIn(ROOT).optionalDependencies),
  platform: 'node',
  // The `main` build of jsonc-parser loads its files in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  target: 'node20',
  format: 'esm',
  logLevel: 'warning',
};

const { metafile } = await build({ ...options, metafile: true, write: false });

rmSync(join(dir, parts), { recursive: true, force: true });
await build({
  ...options,
  splitting: true,
  chunkNames: `${parts}/[name]-[hash]`,
  // Minifying leaves less to parse at start-up. Names are kept, so that stack traces can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  // The CommonJS libraries call `require` for Node's own modules, and expect it to throw for an
  // optional add-on that is not installed.
  banner: {
    js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
  },
  plugins: [singleLazyChunk(listLazyModules(metafile))],
});

// The sound process is a program of its own, so that the game loads none of its code.
const soundProcess = await build({
  ...options,
  entryPoints: { [`${parts}/sound-process`]: 'apps/cli-game/src/sound/sound-process.ts' },
  metafile: true,
});

const { player, inputs: playerInputs } = await buildReplayPlayer();
writeFileSync(join(dir, parts, 'replay-player.json'), JSON.stringify(player));

await buildSite(join(dir, 'web'), playerInputs);

const inputs = Object.keys({ ...metafile.inputs, ...soundProcess.metafile.inputs });
const optional = Object.keys(manifestIn(ROOT).optionalDependencies).join(', ');
writeFileSync(
  join(dir, 'licences.txt'),
  `${licencesOf([...inputs, ...playerInputs])}
It plays sound through ${optional}, which is installed separately under its own licence.
The libraries of the browser's game are in web/licences.txt.
`,
);
