import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { PHONE, test } from './testing/browser-test.ts';
import { dragFiles, dropFiles, dumpIndexedDb, pickFile, receiveDownload } from './testing/files.ts';

const fixture = (path) => fileURLToPath(new URL(`../../../../packages/${path}`, import.meta.url));

const REPLAYS = readdirSync(fixture('replay/fixtures')).map((name) =>
  fixture(`replay/fixtures/${name}`),
);
const PACK = fixture('proof-core/fixtures/pack-v1.json');
const CODE = fixture('proof-core/fixtures/code-v1.txt');
const BACKUP = fixture('persistence/fixtures/v1-backup.vgb');
const MIB = 2 ** 20;

const waitForText = ({ page }, text) => page.getByText(text).first().waitFor();

async function expectReplayToPlay(game) {
  await game.expect(({ arena }) => arena).not.toBeNull();
  const { tick } = (await game.read()).arena;
  await game.expect(({ arena }) => arena.tick).toBeGreaterThan(tick);
}

async function agreeToRestore(game) {
  await game.waitForScreen('Restore a backup');
  await game.choose('action:confirm');
  await game.choose('yes');
}

/** Agrees, and waits for the page to reload. */
async function confirmRestore(game) {
  await Promise.all([game.page.waitForEvent('load'), agreeToRestore(game)]);
  await game.waitUntilStarted();
  await game.waitForScreen('Backup restored');
  await game.choose('action:back');
  await game.waitForScreen('Title');
}

test('each release’s replay plays, by the picker and by a drop', async ({ web }) => {
  const game = await web.open();
  await game.choose('records');
  await game.waitForScreen('Records');
  for (const replay of REPLAYS) {
    for (const open of [
      () => pickFile(game, replay, () => game.press('o')),
      () => dropFiles(game, replay),
    ]) {
      await open();
      await expectReplayToPlay(game);
      await game.press('Escape');
      await game.waitForScreen('Records');
    }
  }
});

test('a pack and a code are previewed and won, by the picker and by a drop', async ({ web }) => {
  const game = await web.open();
  await game.choose('proofs');
  await game.choose('action:gift');
  await game.waitForScreen('Gift');
  await pickFile(game, CODE, () => game.press('ArrowDown'));
  await game.expect(({ board }) => board?.title).toBe('The Prize');
  await game.press('Escape');
  await game.waitForScreen('Gift');

  await dropFiles(game, PACK);
  await game.choose('action:add');
  await game.choose('action:play');
  await game.region('action:wait').waitFor();
  await game.press('a', 'd', 'd');
  await game.expect(({ board }) => board.won).toBe(true);
});

test('a drag shows where to drop, and pauses the fight, which is kept', async ({ web }) => {
  const game = await web.open({ isInsecure: true });
  const target = game.page.getByText('Drop to open');
  await game.choose('campaign');
  await game.expect(({ arena }) => arena?.tick).toBeGreaterThan(0);
  const drag = await dragFiles(game, PACK);
  await target.waitFor();
  await game.waitForScreen('Paused');
  const { arena } = await game.read();
  await drag.leave();
  await target.waitFor({ state: 'detached' });

  await dropFiles(game, PACK);
  await game.expect(({ board }) => board?.title).toBe('The Prize');
  expect(await target.count()).toBe(0);
  await game.press('Escape');
  await game.waitForScreen('Paused');
  expect((await game.read()).arena).toEqual(arena);
});

test('a backup made in one profile restores in a fresh one, by touch', async ({ web }) => {
  const first = await web.open();
  await dropFiles(first, BACKUP);
  await confirmRestore(first);
  await first.choose('settings');
  const made = await receiveDownload(first, () => first.choose('backup'));

  const second = await web.open(PHONE);
  await second.choose('settings');
  await pickFile(second, made.path, () => second.choose('restore'));
  await confirmRestore(second);
  await second.region('continue').waitFor();
  await second.choose('records');
  await waitForText(second, '5,200');
  await second.choose('action:back');
  await second.choose('settings');
  expect(await second.region('gameSpeed').textContent()).toContain('70');

  const again = await receiveDownload(second, () => second.choose('backup'));
  // The career's files are renamed as they are merged.
  const listFiles = ({ path }) =>
    JSON.parse(gunzipSync(readFileSync(path))).files.filter((file) => !/^career/.test(file.path));
  expect(listFiles(again)).toEqual(listFiles({ path: BACKUP }));
});

test('a bad file gets its message, and leaves IndexedDB as it was', async ({ web, sandbox }) => {
  function write(name, content, size = content.length) {
    const path = join(sandbox.tempFolder, name);
    writeFileSync(path, content);
    truncateSync(path, size);
    return path;
  }
  const backup = readFileSync(BACKUP);
  const bomb = Buffer.concat([backup, ...Array(64).fill(gzipSync(Buffer.alloc(MIB)))]);
  const cases = [
    [[write('cut.vgb', backup.subarray(0, -20))], 'cut.vgb is damaged or cut short'],
    [[write('bomb.vgb', bomb)], 'bomb.vgb is over the limit of 64 MiB when unpacked'],
    [[write('huge.vgr', readFileSync(REPLAYS[0]), 129 * MIB)], 'huge.vgr is over the limit'],
    [[write('<b>{dash}.json', readFileSync(PACK).subarray(0, 99))], '<b>{dash}.json: The pack'],
    [[fixture('replay/fixtures')], 'fixtures is a folder'],
    [[PACK, CODE], 'Open one file at a time'],
  ];

  const game = await web.open();
  await dropFiles(game, BACKUP);
  await confirmRestore(game);
  // A backup is shown only once every earlier write is stored.
  await dropFiles(game, BACKUP);
  await game.waitForScreen('Restore a backup');
  await game.press('Escape');
  await game.waitForScreen('Title');
  const before = await dumpIndexedDb(game);
  expect(before).toContain('saved/third.json');

  for (const [files, message] of cases) {
    await dropFiles(game, ...files);
    await waitForText(game, message);
    await game.press('Escape');
    await game.waitForScreen('Title');
  }
  expect(await dumpIndexedDb(game)).toBe(before);
});

test('a restore that runs out of room keeps the old data, also after a reload', async ({ web }) => {
  const game = await web.open();
  await dropFiles(game, PACK);
  await game.choose('action:add');
  await game.region('action:play').waitFor();
  await game.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === 'saved/third.json') throw new DOMException('No room.', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await dropFiles(game, BACKUP);
  await agreeToRestore(game);
  await game.waitForScreen('Not restored');

  await game.reload();
  await dropFiles(game, BACKUP);
  await waitForText(game, 'Your settings, career and 1 pack.');
});
