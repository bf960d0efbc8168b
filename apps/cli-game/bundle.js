// Bundles the game and its libraries into one file that needs only Node.
import { writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { builtinsOnDemand } from './packaging/builtins.js';
import { licencesOf } from './packaging/licences.js';
import { packageEntries, ROOT } from './packaging/workspace.js';

const outfile = resolve(ROOT, process.argv[2] ?? 'dist/void-gladiator.js');

const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: ['apps/cli-game/src/main.ts'],
  outfile,
  alias: packageEntries(),
  metafile: true,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // Less text to parse at start-up. Names stay, so that a stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [builtinsOnDemand],
  logLevel: 'warning',
});

writeFileSync(join(dirname(outfile), 'licences.txt'), licencesOf(Object.keys(metafile.inputs)));
