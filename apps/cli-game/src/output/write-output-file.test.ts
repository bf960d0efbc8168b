import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeOutputFile } from './write-output-file.ts';

function pathInTempFolder(name) {
  const folder = mkdtempSync(join(tmpdir(), 'output-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

test('a file is written though no temporary file can be made beside it', async () => {
  const file = pathInTempFolder('x'.repeat(250));
  await writeOutputFile(file, ['one', 'two']);
  expect(readFileSync(file, 'utf8')).toBe('onetwo');
});

test('output to an open descriptor reaches the program that holds it', async () => {
  const file = pathInTempFolder('captured');
  const writer = openSync(file, 'w');
  const reader = openSync(file, 'r');
  onTestFinished(() => [writer, reader].forEach((fd) => closeSync(fd)));
  await writeOutputFile(`/dev/fd/${writer}`, ['one']);
  expect(readFileSync(reader, 'utf8')).toBe('one');
});
