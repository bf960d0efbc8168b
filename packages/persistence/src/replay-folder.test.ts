import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createFileStorage } from './node/index.ts';
import { findOwnerId } from './node/owner-ids.ts';
import { createRunRecord } from './testing/run-record.ts';
import { createTempFolder, openTestStore } from './testing/temp-store.ts';

/** Opens a store whose clock moves on by a minute for each replay. */
function setUp() {
  const folder = createTempFolder();
  let minutes = 0;
  const now = () => new Date(++minutes * 60_000);
  const { store, notices } = openTestStore(createFileStorage(folder), now);
  const record = (runId) => store.replays.create(runId)(Buffer.from('x'));
  return { folder, store, notices, record };
}

test('a replay is named after its time, run and owner, and holds what was appended', () => {
  const { folder, store } = setUp();
  const append = store.replays.create('run');
  expect(store.replays.list()).toEqual([]);
  append(Buffer.from('ab'));
  append(Buffer.from('c'));
  const path = `replays/19700101T000100000Z_run_${store.files.ownerId}.vgr`;
  const name = join(folder, path);
  expect(store.replays.list()).toEqual([
    { runId: 'run', path, startedAt: '1970-01-01T00:01:00.000Z' },
  ]);
  expect(store.replays.read(path, 3)).toEqual({ ok: true, name, bytes: Buffer.from('abc') });
  rmSync(name);
  expect(store.replays.read(path, 3)).toEqual({ ok: false, message: `${name} does not exist.` });
});

test('pruning keeps every file of the best runs and of the last 20', () => {
  const { store, record } = setUp();
  const latest = Array.from({ length: 19 }, (_, i) => `run-${i}`);
  for (const runId of ['best', 'continued', 'old', ...latest, 'continued']) record(runId);
  store.addRun(createRunRecord('best'));
  store.pruneReplays();
  expect(store.replays.list().map(({ runId }) => runId)).toEqual([
    'best',
    'continued',
    ...latest,
    'continued',
  ]);
});

test('pruning keeps a running game’s file and a renamed file, but not a dead game’s', () => {
  const { folder, store, record } = setUp();
  for (let i = 0; i < 20; i++) record(`run-${i}`);
  const writtenBy = (pid) => `19700101T000000000Z_early_${pid}.vgr`;
  const names = [
    writtenBy(findOwnerId(process.ppid)),
    'mine.vgr',
    writtenBy(spawnSync('true').pid),
  ];
  for (const name of names) writeFileSync(join(folder, 'replays', name), '');
  store.pruneReplays();
  const left = readdirSync(join(folder, 'replays'));
  expect(names.map((name) => left.includes(name))).toEqual([true, true, false]);
});

test.each([
  [20, 'runs', 'notes.txt'],
  [21, 'runs', '0000000001-abc.json'],
  [21, 'saved', 'run-0.json'],
])('%i of 21 replays are kept beside a newer release’s %s/%s', (kept, subfolder, name) => {
  const { folder, store, record } = setUp();
  for (let i = 0; i < 21; i++) record(`run-${i}`);
  mkdirSync(join(folder, subfolder));
  writeFileSync(join(folder, subfolder, name), '{ "version": 999 }');
  store.pruneReplays();
  expect(store.replays.list()).toHaveLength(kept);
});

test('a folder that cannot be written gives one notice, and recording does not resume', () => {
  const { folder, store, notices } = setUp();
  writeFileSync(join(folder, 'replays'), '');
  const append = store.replays.create('run');
  append(Buffer.from('a'));
  append(Buffer.from('b'));
  rmSync(join(folder, 'replays'));
  append(Buffer.from('c'));
  expect(notices).toEqual([expect.stringContaining(`Cannot keep data in ${folder}/replays`)]);
  expect(store.replays.list()).toEqual([]);
});

test('pruning keeps the best run on each seed, since it is the one to race', () => {
  const { store, record } = setUp();
  const play = (id, seed, score, fields) => {
    record(id);
    store.addRun(createRunRecord(id, { seed, score, ...fields }));
  };
  for (const fields of [{}, { slowed: true }, { earlierRules: true }])
    store.addRun(
      createRunRecord(`overall-${Object.keys(fields)}`, { seed: 'other', score: 900, ...fields }),
    );
  play('once', 'ash', 120);
  play('first', 'ember', 100);
  play('best', 'ember', 500);
  play('slowed', 'ember', 600, { slowed: true });
  play('old-rules', 'ember', 700, { earlierRules: true });
  for (let run = 0; run < 20; run++) record(`unrecorded-${run}`);
  store.pruneReplays();
  const kept = store.replays.list().map(({ runId }) => runId);
  expect(kept.slice(0, -20)).toEqual(['once', 'best', 'slowed', 'old-rules']);
});
