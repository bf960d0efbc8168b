// Bundles the benchmarks and runs them, so that they time the code as a player gets it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS } from './bundle-options.js';

const project = fileURLToPath(new URL('.', import.meta.url));
// The bundle goes inside the project, so that Node can resolve the `external` packages from it.
mkdirSync(join(project, 'dist'), { recursive: true });
const scratch = mkdtempSync(join(project, 'dist', 'run-'));

try {
  await build({
    absWorkingDir: project,
    entryPoints: ['src/main.ts'],
    outdir: scratch,
    ...BUNDLE_OPTIONS,
    external: [
      'esbuild',
      'blessed',
      'terminal-kit',
      '@lydell/node-pty',
      '@xterm/headless',
      'playwright-core',
      'vite',
    ],
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
  const args = [...process.execArgv, join(scratch, 'main.js'), ...process.argv.slice(2)];
  // No benchmark may listen, announce or search beyond loopback.
  const env = { ...process.env, VOID_GLADIATOR_BIND: '127.0.0.1' };
  process.exitCode = spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(scratch, { recursive: true });
}
