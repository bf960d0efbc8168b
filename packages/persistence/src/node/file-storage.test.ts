import { execFileSync } from 'node:child_process';
import fs, {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTempFolder } from '../testing/temp-store.ts';
import { createFileStorage } from './file-storage.ts';

/** Spies on a function of a Node module until the test ends, also for code that imports it by name. */
function spyOnBuiltIn(module, name) {
  const spy = vi.spyOn(module, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

/** This is higher than any system's process ids. */
const DEAD_PID = 90_000_000;
const NEW = Buffer.from('new');

function setUp() {
  const folder = createTempFolder();
  const file = join(folder, 'a.json');
  writeFileSync(file, 'old');
  return { folder, file, storage: createFileStorage(folder) };
}

/** Runs a script in a new process, with a `storage` for the folder, and returns what it prints. */
function runWithStorage(folder, script, shellSetUp = ':') {
  const source = `
    const { createFileStorage } = await import('./index.ts');
    const storage = createFileStorage(process.argv[1]);
    ${script}`;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', source, folder];
  const options = { cwd: import.meta.dirname, encoding: 'utf8' };
  return execFileSync('sh', ['-c', `${shellSetUp}; exec "$@"`, 'sh', ...node], options).trim();
}

test('importing the Node entry and writing files adds no signal listener', () => {
  const script = `
    storage.write('a.json', new Uint8Array(1));
    storage.writeWithoutSync('b.json', new Uint8Array(1));
    console.log(JSON.stringify(process.eventNames().filter((name) => /^SIG/.test(String(name)))));`;
  expect(runWithStorage(createTempFolder(), script)).toBe('[]');
});

test('a write that runs out of space fails, keeps the old file and leaves no other', () => {
  const { folder, file } = setUp();
  const script = `
    try { storage.write('a.json', new Uint8Array(8 << 20)); } catch (error) { console.log(error.code); }`;
  expect(runWithStorage(folder, script, 'ulimit -f 4096')).toBe('EFBIG');
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['a.json']);
});

test('a write through a symbolic link changes the target and keeps the link', () => {
  const { file } = setUp();
  const folder = createTempFolder();
  symlinkSync(file, join(folder, 'settings.json'));
  createFileStorage(folder).write('settings.json', NEW);
  expect(readFileSync(file, 'utf8')).toBe('new');
  expect(lstatSync(join(folder, 'settings.json')).isSymbolicLink()).toBe(true);
});

test.each(['600', '666'])('a replaced file keeps its mode of %s', (mode) => {
  const { file, storage } = setUp();
  chmodSync(file, mode);
  storage.write('a.json', NEW);
  expect((statSync(file).mode & 0o777).toString(8)).toBe(mode);
});

test('a rename is retried while the file is busy', () => {
  const { file, storage } = setUp();
  const rename = spyOnBuiltIn(fs, 'renameSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('busy'), { code: 'EBUSY' });
  });
  storage.write('a.json', NEW);
  expect(rename).toHaveBeenCalledTimes(2);
  expect(readFileSync(file, 'utf8')).toBe('new');
});

test('writeWithoutSync flushes after it returns, and reports a failure to flush', async () => {
  const { storage } = setUp();
  const error = new Error('input/output error');
  const fsync = spyOnBuiltIn(fs, 'fsync').mockImplementationOnce((_, callback) => callback(error));
  const reported = new Promise(storage.onBackgroundError);
  storage.writeWithoutSync('a.json', NEW);
  expect(fsync).not.toHaveBeenCalled();
  expect(await reported).toBe(error);
});

test('temporary files are deleted unless a running game is writing them', () => {
  const { folder, storage } = setUp();
  const kept = ['a.json', `a.json.tmp-${process.ppid}-0123abcd`, 'a.json.tmp-notes'];
  const abandoned = [
    `a.json.tmp-${DEAD_PID}-0123abcd`,
    `code.txt.tmp-${DEAD_PID}-0123abcd`,
    'code.txt.tmp-7982825270abc123',
  ];
  for (const name of [...kept, ...abandoned]) writeFileSync(join(folder, name), '');
  storage.removeUnfinishedWrites('');
  expect(readdirSync(folder).sort()).toEqual(kept.sort());
});
