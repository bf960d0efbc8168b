// Every write of every stored format, failing at each of its steps, on the real file system.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { createFileStorage } from './node/index.ts';
import { findOwnerId } from './node/owner-ids.ts';
import { openProofStore } from './proofs/index.ts';
import { createCoopMatchRecord } from './testing/coop-match-record.ts';
import { DISK_FAULTS, runWithDiskFault } from './testing/failing-disk.ts';
import { createRunRecord } from './testing/run-record.ts';
import { copyV1Fixtures, createTempFolder, openTestStore } from './testing/temp-store.ts';

const GUEST = { address: '127.0.0.1:4000', name: 'Net' };
const LARGE_PACK = { id: 'locksmith', title: 'x'.repeat(9000) };
const ATTEMPT = { fingerprint: 'new', usedMoveHint: false, snapshot: { history: ['u'] } };
const DAILY_TRY = { day: '2026-03-02', key: 'new', order: 1, score: 0, wave: 1, marks: [] };
const REPLAY_BYTES = Buffer.from('the first second of a replay');

function openGame(folder) {
  const { store, notices } = openTestStore(createFileStorage(folder), () => new Date(0));
  return { folder, notices, store: { ...store, proofs: openProofStore(store) } };
}

const continueRun = ({ savedRuns }) => ({ ...savedRuns.claim('third'), slowed: true });

function storeAttempt({ proofs }, attempt) {
  proofs.attempts.save('locksmith', 'prize', attempt);
  proofs.attempts.flush();
}

/**
 * Each write changes one value. `prepare` changes the folder before the game opens it. `minFailures`
 * is for a write that can fail in only one way.
 */
const WRITES = {
  'a record': { write: (store) => store.addRun(createRunRecord('new')) },
  'a co-op record': { write: (store) => store.coopRecords.add(createCoopMatchRecord('new')) },
  'an autosave': { write: (store) => store.savedRuns.save(continueRun(store)) },
  'a run that is left': { write: (store) => store.savedRuns.release(continueRun(store)) },
  'a run that is deleted': { write: (store) => store.savedRuns.remove(continueRun(store).id) },
  'a run that is taken over': {
    prepare(folder) {
      const held = `saved/third.${findOwnerId(process.ppid)}.json`;
      renameSync(join(folder, 'saved/third.json'), join(folder, held));
    },
    write: (store) => store.savedRuns.takeOver('third'),
  },
  'the settings': {
    write: ({ settings }) => settings.save(settings.load(), { ...settings.load(), gameSpeed: 50 }),
  },
  'the bestiary': { write: (store) => store.bestiary.add(['slinger']) },
  'the career': { write: (store) => store.career.add({ feats: ['alloy'], figures: { runs: 1 } }) },
  'a try at a Daily': { write: (store) => store.daily.add([DAILY_TRY]) },
  'the chosen trim': { write: (store) => store.chosenTrim.save({ trim: 'jade' }) },
  'the co-op profile': { write: (store) => store.coopProfile.save({ ...GUEST, name: 'Trident' }) },
  'the repeat timing': { write: (store) => store.repeatTiming.save({ delayMs: 9, intervalMs: 9 }) },
  'the keyboard layout': { write: (store) => store.keyboardLayout.save({ keys: { q: 'a' } }) },
  'a sound failure': { write: (store) => store.soundFailure.save({ cause: null }) },
  'a rejoin token': {
    prepare: (folder) => rmSync(join(folder, 'seats'), { recursive: true }),
    write: (store) => store.rejoinTokens.save(GUEST, 'new'),
  },
  'a win': { write: ({ proofs }) => proofs.wins.record('locksmith', 'prize', 3) },
  'a win with a hint': { write: ({ proofs }) => proofs.hintedWins.record('locksmith', 'vault') },
  'a half-done proof': { write: (store) => storeAttempt(store, ATTEMPT) },
  'a half-done proof that is won': { minFailures: 1, write: (store) => storeAttempt(store, null) },
  'a pack': { write: ({ proofs }) => proofs.installPack('locksmith', LARGE_PACK) },
  'the Workshop’s draft': { write: ({ proofs }) => proofs.saveDraft(LARGE_PACK) },
  'a share code': {
    prepare: (folder) => openGame(folder).store.proofs.exportShareCode('locksmith', 'old'),
    write: ({ proofs }) => proofs.exportShareCode('locksmith', 'new'),
  },
  'the ghost of a saved race': {
    prepare: (folder) => openGame(folder).store.ghosts.save('third', [Buffer.from('old')]),
    write: (store) => store.ghosts.save('third', [REPLAY_BYTES]),
  },
  'a replay': { write: (store) => store.replays.create('new')(REPLAY_BYTES) },
  'a copy of a replay': { write: (store) => store.replays.add('copy', REPLAY_BYTES) },
};

/** The functions that `WRITES` and `readEverything` leave out, since they write no new format. */
const OTHER_FUNCTIONS = [
  'ghosts.prune',
  'ghosts.remove',
  'pruneReplays',
  'replays.prune',
  'retryFailedWrites',
  'savedRuns.giveUpIfTakenOver',
];

function readEverything({ folder, store }) {
  const { proofs, replays } = store;
  const codes = store.files.list('proofs/shared');
  return {
    records: store.records(),
    coopRecords: store.coopRecords.load(),
    savedRuns: store.savedRuns.list(),
    settings: store.settings.load(),
    bestiary: store.bestiary.met(),
    career: store.career.load(),
    daily: store.daily.load(),
    chosenTrim: store.chosenTrim.load(),
    proofsWon: store.countProofsWon(),
    coopProfile: store.coopProfile.load(),
    repeatTiming: store.repeatTiming.load(),
    keyboardLayout: store.keyboardLayout.load(),
    soundFailure: store.soundFailure.load(),
    token: store.rejoinTokens.claim(GUEST.name, [GUEST.address]),
    win: proofs.wins.bestMoves('locksmith', 'prize'),
    hintedWin: proofs.hintedWins.has('locksmith', 'vault'),
    attempt: proofs.attempts.load('locksmith', 'prize'),
    packs: proofs.listPacks().map(({ source }) => source),
    draft: proofs.loadDraft(),
    codes: codes.map((name) => readFileSync(join(folder, 'proofs/shared', name), 'utf8')),
    ghost: store.ghosts.has('third') && String(store.ghosts.read('third', 100).bytes),
    replays: replays.list().map(({ path }) => String(replays.read(path, 100).bytes)),
  };
}

function openPrepared({ prepare }) {
  const folder = copyV1Fixtures();
  prepare?.(folder);
  return openGame(folder);
}

/** Returns what the next launch finds, which must be nothing damaged or left half written. */
function readAtNextLaunch({ folder }) {
  const names = readdirSync(folder, { recursive: true });
  expect(names.filter((name) => name.includes('.tmp-'))).toEqual([]);
  const next = openGame(folder);
  const value = readEverything(next);
  expect(next.notices).toEqual([]);
  return value;
}

describe.each(Object.entries(WRITES))('writing %s', (_, scenario) => {
  test('leaves the old value or the new, whole, with one notice, whichever step fails', async () => {
    const oldValue = readAtNextLaunch(openPrepared(scenario));
    const healthy = openPrepared(scenario);
    await runWithDiskFault(DISK_FAULTS['no space'], Infinity, () => scenario.write(healthy.store));
    const newValue = readAtNextLaunch(healthy);
    expect(newValue).not.toEqual(oldValue);
    expect(healthy.notices).toEqual([]);

    let failures = 0;
    for (const [name, fault] of Object.entries(DISK_FAULTS)) {
      for (let skipped = 0; ; skipped++, failures++) {
        const game = openPrepared(scenario);
        if (!(await runWithDiskFault(fault, skipped, () => scenario.write(game.store)))) break;
        const step = `${name}, after ${skipped} that worked`;
        expect([oldValue, newValue], step).toContainEqual(readAtNextLaunch(game));
        expect(game.notices, step).toEqual([expect.stringContaining('Cannot keep data in')]);
      }
    }
    expect(failures).toBeGreaterThanOrEqual(scenario.minFailures ?? 2);
  });
});

/** The writes that are not tried again: their callers report the failure, or there is no need. */
const NOT_RETRIED = [
  'the ghost of a saved race',
  'an autosave',
  'a run that is taken over',
  'a rejoin token',
  'a pack',
  'a share code',
  'a replay',
  'a copy of a replay',
];

test.each(Object.keys(WRITES).filter((name) => !NOT_RETRIED.includes(name)))(
  'writing %s is tried again once the disk has room',
  async (name) => {
    const [healthy, game] = [openPrepared({}), openPrepared({})];
    WRITES[name].write(healthy.store);
    await runWithDiskFault(DISK_FAULTS['no space'], 0, () => WRITES[name].write(game.store));
    expect(game.store.retryFailedWrites()).toEqual([]);
    expect(readAtNextLaunch(game)).toEqual(readAtNextLaunch(healthy));
  },
);

test('a setting that was not written is written with the next one', async () => {
  const game = openPrepared({});
  const { settings } = game.store;
  const slowed = { ...settings.load(), gameSpeed: 50 };
  await runWithDiskFault(DISK_FAULTS['no space'], 0, () => settings.save(settings.load(), slowed));
  settings.save(slowed, { ...slowed, colors: 'none' });
  expect(readAtNextLaunch(game).settings).toMatchObject({ gameSpeed: 50, colors: 'none' });
});

test('every function of the store is used above, so a new format must be added there', () => {
  const game = openPrepared({});
  const spyOnFunctions = (object, prefix) =>
    Object.entries(object).flatMap(([name, value]) => {
      if (typeof value === 'function') return [[prefix + name, vi.spyOn(object, name)]];
      return name === 'files' ? [] : spyOnFunctions(value, `${prefix}${name}.`);
    });
  const spies = spyOnFunctions(game.store, '');
  for (const { write } of Object.values(WRITES)) write(game.store);
  readEverything(game);
  const unused = spies.filter(([, spy]) => spy.mock.calls.length === 0).map(([name]) => name);
  expect(unused.sort()).toEqual(OTHER_FUNCTIONS);
});

test('a replay that runs out of space keeps its start, and nothing is added after the gap', async () => {
  const { store, notices } = openGame(createTempFolder());
  const append = store.replays.create('run');
  append(Buffer.from('one '));
  await runWithDiskFault(DISK_FAULTS['a short write'], 0, () => append(Buffer.from('two ')));
  append(Buffer.from('three'));
  expect(String(store.replays.read(store.replays.list()[0].path, 100).bytes)).toBe('one tw');
  expect(notices).toHaveLength(1);
});

test('a full disk gives one notice, however many formats it stops', async () => {
  const game = openPrepared({});
  await runWithDiskFault(DISK_FAULTS['no space'], 0, () => {
    for (const { write } of Object.values(WRITES)) write(game.store);
  });
  expect(game.notices).toEqual([expect.stringContaining(`in ${game.folder} (ENOSPC`)]);
});

test('a pack or a share code that was not written is reported to its caller', async () => {
  const { proofs } = openPrepared({}).store;
  await runWithDiskFault(DISK_FAULTS['a short write'], 0, () => {
    expect(proofs.installPack('locksmith', LARGE_PACK)).toBe(false);
    expect(proofs.exportShareCode('locksmith', 'new')).toBeNull();
  });
});

test('a damaged file that cannot be set aside is not written over', async () => {
  const { folder, store, notices } = openPrepared({});
  writeFileSync(join(folder, 'bestiary.json'), '{ "met": [');
  const { fail } = DISK_FAULTS['a failed rename'];
  const fault = { call: 'renameSync', when: (_, to) => to.includes('damaged'), fail };
  await runWithDiskFault({ ...fault, thereafter: fail }, 0, () => store.bestiary.add(['shade']));
  expect(readFileSync(join(folder, 'bestiary.json'), 'utf8')).toBe('{ "met": [');
  expect(notices).toHaveLength(1);
});

test('an ended run stays saved until its record is stored', async () => {
  const game = openPrepared({});
  const { store } = game;
  const { id } = continueRun(store);
  await runWithDiskFault(DISK_FAULTS['no space'], 0, () => {
    store.addRun(createRunRecord(id));
    store.savedRuns.remove(id);
  });
  expect(store.savedRuns.list()).toEqual([]);
  expect(readAtNextLaunch(game).savedRuns).toMatchObject([{ id }]);
  store.addRun(createRunRecord('later'));
  const { records, savedRuns } = readAtNextLaunch(game);
  expect([records.recent[1].id, savedRuns]).toEqual([id, []]);
});
