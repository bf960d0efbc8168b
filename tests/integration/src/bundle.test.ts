import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, inject, test } from 'vitest';

test('Proofs and co-op are in a part of the bundle that the arena does not load', () => {
  const folder = dirname(inject('bundle'));
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.mjs'));
  const partsWith = (text) =>
    files
      .filter((file) => readFileSync(join(folder, file), 'utf8').includes(text))
      .map((file) => basename(file).split('-')[0]);

  for (const text of ['Q.E.D.', 'UNSOLVED', 'no-way-back', 'state_snapshot']) {
    expect(partsWith(text), text).toEqual(['lazy']);
  }
});
