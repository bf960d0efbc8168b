import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTempFolder } from '../testing/temp-store.ts';
import { readUserFile } from './read-file.ts';

const MIB = 1024 * 1024;

test('a file at the limit is read', () => {
  const file = join(createTempFolder(), 'run.vgr');
  writeFileSync(file, Buffer.alloc(MIB));
  expect(readUserFile(file, MIB)).toMatchObject({ ok: true, name: file, bytes: { length: MIB } });
});

test.each([
  ['does not exist', () => {}],
  ['is not a file', (file) => mkdirSync(file)],
  ['is empty', (file) => writeFileSync(file, '')],
  ['is over the limit of 1 MiB', (file) => writeFileSync(file, Buffer.alloc(MIB + 1))],
  ['cannot be read (ELOOP)', (file) => symlinkSync(file, file)],
])('a file that %s is refused in those words', (cause, create) => {
  const file = join(createTempFolder(), 'run.vgr');
  create(file);
  expect(readUserFile(file, MIB)).toEqual({ ok: false, message: `${file} ${cause}.` });
});
