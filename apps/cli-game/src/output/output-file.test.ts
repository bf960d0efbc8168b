import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/temp-folder.ts';
import { openOutputFile } from './output-file.ts';

function startWriting(path) {
  const file = openOutputFile(path);
  file.write(Buffer.from('new '));
  file.write(Buffer.from('text'));
  return file;
}

function createOldFile() {
  const folder = tempFolder();
  const path = join(folder, 'run.gif');
  writeFileSync(path, 'old');
  return { folder, path, read: () => readFileSync(path, 'utf8') };
}

test('the earlier file stays until the new one is finished, which keeps its mode', () => {
  const { folder, path, read } = createOldFile();
  chmodSync(path, 0o640);
  const file = startWriting(path);
  expect(read()).toBe('old');
  file.finish();
  file.discard();
  expect([read(), statSync(path).mode & 0o777]).toEqual(['new text', 0o640]);
  expect(readdirSync(folder)).toEqual(['run.gif']);
});

test('a discarded file leaves nothing behind', () => {
  const { folder, path, read } = createOldFile();
  startWriting(path).discard();
  expect([readdirSync(folder), read()]).toEqual([['run.gif'], 'old']);
});

test.for(['run.gif', 'missing.gif'])('a link to %s is followed, and stays a link', (target) => {
  const { folder } = createOldFile();
  const link = join(folder, 'link.gif');
  symlinkSync(target, link);
  startWriting(link).finish();
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, target), 'utf8')).toBe('new text');
});

test('the longest name that a folder can hold is written', () => {
  const path = join(tempFolder(), 'a'.repeat(255));
  startWriting(path).finish();
  expect(readFileSync(path, 'utf8')).toBe('new text');
});

test.for([
  ['missing/run.gif', 'ENOENT'],
  ['run.gif/run.gif', 'ENOTDIR'],
  ['.', 'EISDIR'],
  ['missing/', 'E'],
])('%s is refused at once, with the cause', ([name, code]) => {
  const { folder } = createOldFile();
  const path = `${folder}/${name}`;
  expect(() => openOutputFile(path)).toThrow(`cannot write ${path} (${code}`);
  expect(readdirSync(folder)).toEqual(['run.gif']);
});

test('a file that cannot be given its name is removed', () => {
  const folder = tempFolder();
  const file = startWriting(join(folder, 'run.gif'));
  mkdirSync(join(folder, 'run.gif'));
  expect(file.finish).toThrow('(EISDIR)');
  expect(readdirSync(folder)).toEqual(['run.gif']);
});
