import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { openFolder } from './folder.ts';
import { unpackReplayFile } from './replay-file.ts';
import { openReplayFolder } from './replay-folder.ts';
import { openStore } from './store.ts';
import { scratchFolder } from './testing/scratch.ts';

const MIB = 1024 * 1024;

function shelf(root = scratchFolder()) {
  const notify = vi.fn();
  const folder = openReplayFolder(openFolder(root, notify), notify);
  let minutes = 0;
  function record(runId, ...pieces) {
    const writer = folder.create(runId, new Date(++minutes * 60_000));
    for (const piece of pieces) {
      writer.write(piece);
      writer.flush();
    }
    return folder.list().at(-1)?.file;
  }
  return { root, folder, notify, record };
}

const textOf = (file) => new TextDecoder().decode(unpackReplayFile(file, MIB).bytes);

test('a file cut at any byte gives the start of what was written', () => {
  const file = shelf().record('run', 'first\n', 'second\n');
  const lengths = [];
  for (let size = readFileSync(file).length; size >= 2; size--) {
    truncateSync(file, size);
    expect('first\nsecond\n'.startsWith(textOf(file))).toBe(true);
    lengths.push(textOf(file).length);
  }
  expect(lengths).toEqual(expect.arrayContaining([13, 6, 0]));
});

test.each([
  ['is empty', (file) => truncateSync(file, 0)],
  ['is not a replay', (file) => writeFileSync(file, 'hello')],
  ['is damaged', (file) => writeFileSync(file, readFileSync(file).fill(7, 12, 16))],
  ['is over the limit of 1 MiB', (file) => truncateSync(file, MIB + 1)],
  [
    'is over the limit of 1 MiB when unpacked',
    (file) => writeFileSync(file, gzipSync(Buffer.alloc(MIB + 1))),
  ],
])('a file that %s is refused in those words', (cause, spoil) => {
  const file = shelf().record('run', 'a line of some length\n');
  spoil(file);
  expect(unpackReplayFile(file, MIB).cause).toContain(cause);
});

test('pruning keeps the named runs and the last 20, with all their sittings', () => {
  const { folder, record } = shelf();
  const latest = Array.from({ length: 19 }, (_, i) => `run-${i}`);
  for (const runId of ['best', 'continued', 'old', ...latest, 'continued']) record(runId, 'x');
  folder.prune(['best']);
  expect(folder.list().map(({ runId }) => runId)).toEqual([
    'best',
    'continued',
    ...latest,
    'continued',
  ]);
});

test('pruning spares a running game’s file and a stranger’s, but not a dead game’s', () => {
  const { root, folder, record } = shelf();
  for (let i = 0; i < 20; i++) record(`run-${i}`, 'x');
  const writtenBy = (pid) => `19700101T000000000Z_early_${pid}.vgr`;
  const names = [writtenBy(process.ppid), 'mine.vgr', writtenBy(spawnSync('true').pid)];
  for (const name of names) writeFileSync(join(root, 'replays', name), '');
  folder.prune([]);
  const left = readdirSync(join(root, 'replays'));
  expect(names.map((name) => left.includes(name))).toEqual([true, true, false]);
});

test.each([
  [20, 'runs', 'notes.txt'],
  [21, 'runs', '0000000001-abc.json'],
  [21, 'saved', 'run-0.json'],
])('%i of 21 replays are kept beside a newer release’s %s/%s', (kept, subfolder, name) => {
  const { root, folder, record } = shelf();
  for (let i = 0; i < 21; i++) record(`run-${i}`, 'x');
  mkdirSync(join(root, subfolder));
  writeFileSync(join(root, subfolder, name), '{ "version": 999 }');
  openStore(root, vi.fn()).pruneReplays();
  expect(folder.list()).toHaveLength(kept);
});

test('a folder that cannot be written gives one notice', () => {
  const { root, folder, notify } = shelf();
  writeFileSync(join(root, 'replays'), '');
  const writer = folder.create('run', new Date());
  for (const text of ['a', 'b']) {
    writer.write(text);
    writer.flush();
  }
  expect(notify.mock.calls).toEqual([[expect.stringContaining('Cannot record replays')]]);
});
