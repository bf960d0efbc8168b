import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from './testing/scratch.ts';

test('Proofs and co-op are in a part of the bundle that the arena does not load', () => {
  const folder = scratchFolder();
  const build = fileURLToPath(new URL('../bundle.js', import.meta.url));
  execFileSync(process.execPath, [build, join(folder, 'game.mjs')]);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.mjs'));
  const holding = (text) =>
    files
      .filter((file) => readFileSync(join(folder, file), 'utf8').includes(text))
      .map((file) => basename(file).split('-')[0]);

  for (const text of ['Q.E.D.', 'UNSOLVED', 'thin-ice', 'state_snapshot']) {
    expect(holding(text), text).toEqual(['late']);
  }
});
