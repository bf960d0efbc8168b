import { deflateSync, gunzipSync, gzipSync } from 'node:zlib';
import { BYTES_PER_MIB, decodeUtf8 } from '@void-gladiator/shared';
import { describe, expect, test, vi } from 'vitest';
import { GUARD_TICKS, offerFile, readFixture, startFilePlayer } from './testing/file-player.ts';

const REPLAY = readFixture('replay/fixtures/v1-speed.vgr');
const REPLAY_TEXT = gunzipSync(REPLAY).toString();
const PACK = decodeUtf8(readFixture('proof-core/fixtures/pack-v1.json'));
const CODE = decodeUtf8(readFixture('proof-core/fixtures/code-v1.txt'));
const BACKUP = readFixture('persistence/fixtures/v1-backup.vgb');

const asWindowsText = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const asUtf16 = (text) => Buffer.from(asWindowsText(text), 'utf16le');
const withChangedByte = (bytes, at) => bytes.with(at, bytes[at] ^ 0xff);

/** A small gzip file that starts with this text, and unpacks to more than `mib`. */
const bomb = (start, mib) =>
  Buffer.concat([gzipSync(start), ...Array(mib).fill(gzipSync(Buffer.alloc(BYTES_PER_MIB, ' ')))]);

/** A share code that unpacks to far more than a pack may. */
function bombCode() {
  const packed = deflateSync(Buffer.alloc(8 * BYTES_PER_MIB, ' '));
  const bits = [...packed].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const toDigit = (five) => '0123456789ABCDEFGHJKMNPQRSTVWXYZ'[parseInt(five.padEnd(5, '0'), 2)];
  return `VGP1-${bits
    .match(/.{1,5}/g)
    .map(toDigit)
    .join('')}`;
}

describe('a file opens by its content, whatever its name', () => {
  test.each([
    ['a replay', REPLAY],
    ['a replay that was unzipped on Windows', asWindowsText(REPLAY_TEXT)],
    ['a replay that is cut short', REPLAY.subarray(0, -100)],
  ])('%s plays in the viewer', async (_, content) => {
    const player = await startFilePlayer();
    await player.drop(offerFile('pack.json', content));
    await player.wait(5);
    expect(player.frame().playback.timeline.index).toBeGreaterThan(4);
    expect(player.frame().arena.showing).toBe('live');
    await player.press('k');
    expect(player.frame().screen.showcase).toBeDefined();
  });

  test.each([
    ['a pack', PACK],
    ['a pack from Windows', asWindowsText(PACK)],
    ['a code in a letter', `Hello,\n\n${CODE}\nGoodbye`],
    ['a code in UTF-16', asUtf16(CODE)],
  ])('%s is previewed, and not installed', async (_, content) => {
    const player = await startFilePlayer();
    const before = player.storedFiles();
    await player.drop(offerFile('run.vgr', content));
    expect(player.frame().board).toMatchObject({ title: 'The Prize', subtitle: 'Gift' });
    expect(player.storedFiles()).toEqual(before);
  });
});

describe('a bad file is named in a message, and changes nothing', () => {
  async function expectRefusal(files, message) {
    const player = await startFilePlayer();
    await player.drop(...files);
    expect(player.title()).toBe('Cannot open the file');
    expect(player.frame().screen.blocks[0].text).toContain(message);
    expect(player.storedFiles().size).toBe(0);
    await player.press('j');
    expect(player.frame().screen.showcase).toBeDefined();
  }

  test.each([
    ['x is empty', () => ''],
    ['x is not a replay, a pack of proofs or a backup', () => 'Dear diary'],
    ['x is not a replay, a pack of proofs or a backup', () => [0x89, 0x50, 0x4e, 0x47, 0xff]],
    ['choose Save the replay', () => '<!doctype html>\n<title>9 points · Void Gladiator</title>'],
    ['x is a ZIP archive', () => 'PK\x03\x04'],
    ['x: This is not a Void Gladiator replay', () => gzipSync('Dear diary')],
    ['x is damaged (', () => withChangedByte(REPLAY, 200)],
    ['x is cut short at its start', () => REPLAY.subarray(0, 12)],
    ['x: This replay is from a newer release', () => REPLAY_TEXT.replace(':1,', ':99,')],
    ['x is over the limit of 128 MiB when unpacked', () => bomb(REPLAY_TEXT, 128)],
    ['x: The code is cut short', () => CODE.slice(0, 150)],
    ['x: A newer release made this code', () => CODE.replace('VGP1', 'VGP2')],
    ['x: The pack is over the limit', bombCode],
    ['x: The pack is not JSON at line 13', () => PACK.slice(0, 300)],
    ['x is not UTF-8 text', () => asUtf16(PACK)],
    ['x is damaged or cut short', () => BACKUP.subarray(0, -1)],
    ['x is damaged or cut short', () => withChangedByte(BACKUP, 5000)],
    ['x is a backup that was unpacked', () => gunzipSync(BACKUP)],
    ['x is over the limit of 64 MiB when unpacked', () => bomb(gunzipSync(BACKUP), 64)],
  ])('%s', (message, content) => expectRefusal([offerFile('x', content())], message));

  test.each([
    ['x is over the limit of 128 MiB', REPLAY, 128, 0],
    ['x is over the limit of 64 MiB for a backup', BACKUP, 64, 4096],
    ['over the limit of 2 MiB for a file with a pack', PACK, 2, 4096],
  ])('%s, and the rest of it is not read', async (message, start, mib, bytesRead) => {
    const file = offerFile('x', start, { size: mib * BYTES_PER_MIB + 1 });
    await expectRefusal([file], message);
    expect(file.bytesAskedFor).toBe(bytesRead);
  });

  test('a folder', () =>
    expectRefusal([offerFile('saves', '', { isFolder: true })], 'saves is a folder'));

  test('a file that has gone', () => {
    const read = () => Promise.reject(new Error('NotFoundError'));
    return expectRefusal([offerFile('x', REPLAY, { read })], 'x cannot be read');
  });

  test('several files', () =>
    expectRefusal(
      [...'abcde'].map((name) => offerFile(name, REPLAY)),
      'Open one file at a time. These came together: a, b, c and 2 more.',
    ));

  test('a name is shown as it is, with what cannot be seen spelled out', () =>
    expectRefusal([offerFile('{dash}\u202Egpj', '')], '{{dash}\\u202egpj is empty'));
});

test.each([
  ['a replay', REPLAY],
  ['a pack', PACK],
  ['a backup', BACKUP],
  ['a bad file', 'Dear diary'],
])('after %s is dropped in a fight, the fight is there, paused', async (_, content) => {
  const player = await startFilePlayer();
  await player.chooseOnTitle('campaign');
  await player.wait(30);
  await player.drop(offerFile('x', content));
  await player.wait(300);
  await player.press('escape');
  expect(player.title()).toBe('Paused');
  const { tick } = player.view();
  expect(tick).toBeLessThan(40);

  await player.wait(GUARD_TICKS);
  await player.press('escape');
  expect(player.view().tick).toBeGreaterThan(tick);
});

test('Records, even when empty, Gift and Settings each open the picker', async () => {
  const player = await startFilePlayer();
  await player.click('records');
  await vi.dynamicImportSettled();
  await player.wait();
  expect(player.hints()).toContainEqual({
    key: '{o}',
    label: 'Open a replay',
    region: 'action:open',
  });
  await player.press('o k');
  await player.click('settings');
  await player.click('restore');
  await player.press('k');
  await player.click('proofs');
  await player.press('g');
  expect(player.hints()).toContainEqual({ key: '↓', label: 'Open a file', region: 'action:open' });
  await player.press('down');
  expect(player.picks.map(([first]) => first)).toEqual(['.vgr', '.vgb', '.json']);
});
