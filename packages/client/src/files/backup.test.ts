import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { expect, test } from 'vitest';
import { loadCareer } from '../career/load-career.ts';
import { offerFile, readFixture, startFilePlayer } from './testing/file-player.ts';

const BACKUP = readFixture('persistence/fixtures/v1-backup.vgb');

const CONTENTS =
  'settings, career, 3 records, 3 feats, 2 saved runs, 1 replay, 1 proof won, 1 pack and 1 Workshop draft.';

/** What a player would notice of the stored data. */
const describeData = ({ services: { store, settings } }) => ({
  settings: settings.current(),
  records: store.records(),
  career: loadCareer(store),
  savedRuns: store.savedRuns.list(),
});

async function agreeToRestore(player) {
  await player.press('enter');
  await player.click('yes');
}

/** Returns the player of the game that starts afterwards. */
async function restore(player, bytes) {
  await player.drop(offerFile('old.vgb', bytes));
  await agreeToRestore(player);
  expect(player.platform.exit).toEqual({ messages: [] });
  return startFilePlayer(player.platform.storage.disk);
}

async function startWithFixture() {
  return restore(await startFilePlayer(), BACKUP);
}

/** Fires until the run has a score, and so counts in the career. */
async function startFighting(player) {
  await player.chooseOnTitle('campaign');
  player.platform.sendEvent({ type: 'key', phase: 'press', key: 'space' });
  await player.waitUntil(({ arena }) => arena.view.hud.score > 0);
}

async function downloadBackup(player) {
  player.host.request({ type: 'open', screen: 'settings' });
  await player.click('backup');
  return player.downloads.at(-1);
}

test('a backup from Settings gives a fresh game the same data', async () => {
  const player = await startWithFixture();
  const { name, bytes } = await downloadBackup(player);
  expect(name).toBe('void-gladiator-2026-03-01.vgb');
  expect(player.text()).toContain(`It holds your ${CONTENTS}`);

  const restored = await restore(await startFilePlayer(), bytes);
  expect(restored.services.settings.current().gameSpeed).toBe(70);
  expect(describeData(restored)).toEqual(describeData(player));
});

test('a backup says which files it had to leave out', async () => {
  const player = await startFilePlayer();
  player.platform.storage.write('coop.json', new Uint8Array([123]));
  await downloadBackup(player);
  expect(player.text()).toMatch(/1 file left out.*coop\.json/);
});

test('a restore first shows what would be lost, and a double press changes nothing', async () => {
  const empty = await downloadBackup(await startFilePlayer());
  const player = await startWithFixture();
  const before = player.storedFiles();
  await player.drop(offerFile('empty.vgb', empty.bytes));
  expect(player.text()).toContain('Made on 2026-03-01, with settings, and no progress.');
  expect(player.text()).toContain(`Your ${CONTENTS}`);

  await player.press('enter enter');
  expect(player.frame().screen.showcase).toBeDefined();
  expect(player.storedFiles()).toEqual(before);
});

test('a restore offers a backup of what it would replace, and then asks again', async () => {
  const player = await startFilePlayer();
  await player.drop(offerFile('old.vgb', BACKUP));
  await player.press('enter g');
  expect(player.downloads).toHaveLength(1);
  await player.press('escape');
  expect(player.title()).toBe('Replace everything?');
});

test('restoring the same backup again, in the middle of a run, counts nothing twice', async () => {
  const player = await startWithFixture();
  const expected = describeData(player);
  await startFighting(player);
  expect(describeData(await restore(player, BACKUP))).toEqual(expected);
});

test('a run that was open when the backup was made is restored once, ready to continue', async () => {
  const player = await startFilePlayer();
  await startFighting(player);
  const { bytes } = await downloadBackup(player);
  const [saved] = player.services.store.savedRuns.list();

  const restored = await restore(player, bytes);
  expect(restored.services.store.savedRuns.list()).toEqual([saved]);
  await restored.chooseOnTitle('continue');
  expect(restored.frame().arena.showing).toBe('live');
});

test('a restore is refused while another game plays a run, and the fight here is kept', async () => {
  const disk = createMemoryDisk();
  await (await startFilePlayer(disk)).chooseOnTitle('campaign');
  const player = await startFilePlayer(disk);
  await player.chooseOnTitle('campaign');
  await player.drop(offerFile('old.vgb', BACKUP));
  const before = player.storedFiles();
  await agreeToRestore(player);
  expect(player.text()).toContain('A run is open in another tab');
  expect(player.storedFiles()).toEqual(before);
  await player.press('j');
  expect(player.title()).toBe('Paused');
});

test.each([
  ['is blocked', () => async () => false],
  ['fills up', (storage) => async () => storage.list('runs').length > 0],
])('a restore says so, and changes nothing, if the storage %s', async (_, createFlush) => {
  const empty = await downloadBackup(await startFilePlayer());
  const player = await startWithFixture();
  const before = player.storedFiles();
  player.host.flush = createFlush(player.platform.storage);
  await player.drop(offerFile('empty.vgb', empty.bytes));
  await agreeToRestore(player);
  expect(player.text()).toContain('full or blocked');
  expect(player.platform.exit).toBeNull();
  expect(player.storedFiles()).toEqual(before);
  await player.press('j');
  expect(player.frame().screen.showcase).toBeDefined();
});

test('a restore says that it replaces the days of the Daily’s calendar', async () => {
  const player = await startFilePlayer();
  const tryOn = (day, key) => ({ day, key, order: 1, score: 0, wave: 1, marks: [] });
  const tries = [tryOn('2026-02-28', 'a'), tryOn('2026-03-01', 'b'), tryOn('2026-03-01', 'c')];
  player.services.store.daily.add(tries);
  await player.drop(offerFile('old.vgb', BACKUP));
  expect(player.text()).toContain('settings, career and 2 Daily days');
});
