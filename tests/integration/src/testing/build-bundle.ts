import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runPiped } from './workspace.ts';

/**
 * Vitest's global setup: builds the game once for all test files. The bundle is put outside the
 * workspace, so a test fails if the game needs anything from node_modules.
 */
export default async function buildBundle(project) {
  const folder = mkdtempSync(join(tmpdir(), 'void-gladiator-bundle-'));
  const removeFolder = () => rmSync(folder, { recursive: true });
  const bundle = join(folder, 'void-gladiator.mjs');

  async function build() {
    const { exitCode, stderr } = await runPiped([
      process.execPath,
      'apps/cli-game/bundle.js',
      bundle,
    ]);
    if (exitCode !== 0) throw new Error(`The game could not be bundled:\n${stderr}`);
  }

  await build().catch((error) => {
    removeFolder();
    throw error;
  });
  project.provide('bundle', bundle);
  project.onTestsRerun(build);
  return removeFolder;
}
