// Bundles the game and its libraries into one file that needs only Node.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

await build({
  absWorkingDir: fileURLToPath(new URL('../..', import.meta.url)),
  entryPoints: ['apps/cli-game/src/main.ts'],
  outfile: process.argv[2] ?? 'dist/void-gladiator.js',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // Less text to parse at start-up. Names stay, so that a stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  // commander is CommonJS, and requires Node's own modules.
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
