// With SCREENSHOT_DIR set, this also saves pictures of the page at each size in that folder.
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { createDailyRunOptions } from '@void-gladiator/content';
import { ROOT } from '@void-gladiator/integration/testing';
import { createRunSource, parseRunFile } from '@void-gladiator/replay';
import { describe, expect } from 'vitest';
import { recordBotRun } from '../testing/record-bot-run.ts';
import { DESKTOP, PHONE, PHONE_ON_SIDE } from './testing/browser-test.ts';
import {
  expectBrowserToExportPage,
  exportPage,
  fromDisk,
  openExportedPage,
  writeRunFile,
} from './testing/exported-page.ts';
import { dumpIndexedDb, receiveDownload } from './testing/files.ts';
import { expectSoon } from './testing/game-page.ts';
import { inspectScreen } from './testing/inspect-screen.ts';
import { openUntouched, withAutoplayRules as test } from './testing/sound-listener.ts';

const FIXTURES = join(ROOT, 'packages/replay/fixtures');

/** A bot's run, which was left in its second wave and then continued. */
const FIRST = recordBotRun({ seed: 'sand' }, 900);
const SECOND = recordBotRun({ seed: 'sand' }, 900, { checkpoint: FIRST.match.checkpoint() });
const VIEWS = [...FIRST.views, ...SECOND.views].map((view) => JSON.parse(view));
const SUMMARY = SECOND.match.summary();
const LAST = VIEWS.length - 1;

const exportRun = (sandbox, options) =>
  exportPage(sandbox, writeRunFile(sandbox, 'Ada', FIRST.text, SECOND.text), options);

const readPicture = ({ page }) =>
  page.getByRole('img', { name: 'The arena' }).evaluate((canvas) => canvas.toDataURL());

test('the page says whose run it is, and plays all its sittings to the end', async ({
  web,
  sandbox,
}) => {
  const game = await openExportedPage(web, await exportRun(sandbox), { speed: 4 });
  const score = SUMMARY.score.toLocaleString('en');
  expect(await game.page.title()).toBe(
    `Ada: ${score} points, wave ${SUMMARY.wave} · Void Gladiator`,
  );
  const card = await game.readCard();
  for (const text of ['Ada', score, `wave ${SUMMARY.wave}`, 'Campaign', 'Secutor', 'sand', '1:00'])
    expect(card).toContain(text);
  expect(card).not.toContain('cut short');

  await game.click('Play');
  await game.expectPosition().toBeGreaterThan(30);
  const picture = await readPicture(game);
  await expectSoon(async () => (await readPicture(game)) === picture).toBe(false);
  await game.press('w', 'w');
  await game.page.getByText('The end').waitFor();
  expect(await game.position()).toBe(LAST);
  expect((await game.read()).arena).toMatchObject({ score: SUMMARY.score, wave: SUMMARY.wave });

  expect(await dumpIndexedDb(game)).toBe('{}');
  expect(await game.page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('keys and clicks seek, and Play goes on from where Details was opened', async ({
  web,
  sandbox,
}) => {
  const game = await openExportedPage(web, await exportRun(sandbox));
  await game.playAndPause();
  await game.press('ArrowRight', 'ArrowRight', 'ArrowLeft');
  await game.expectPosition().toBe(1);
  await game.press('ArrowUp');
  await game.expect(({ arena }) => arena.wave).toBe(2);

  const { width, height } = await game.bar.boundingBox();
  await game.bar.click({ position: { x: 0.6 * width, y: height / 2 } });
  await game.expectPosition().toBeGreaterThan(0.58 * LAST);
  const position = await game.position();
  expect(position).toBeLessThan(0.62 * LAST);
  const { x, y } = VIEWS[position].players[0];
  expect((await game.read()).arena.player).toMatchObject({ x, y });

  await game.click('Details');
  await game.button('Save the replay').waitFor();
  await game.press('Enter');
  await game.expectPosition().toBeGreaterThan(position);
  await game.bar.press('End');
  await game.page.getByText('The end').waitFor();
  await game.click('Details');
  await game.click('Play');
  await game.expectPosition().toBeLessThan(position);
});

test('sound starts with Play, and the button and M mute it', async ({ web, sandbox }) => {
  const { page, expectValue } = await openUntouched(web, fromDisk(await exportRun(sandbox)));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('slider').waitFor();
  await expectValue('listen().peak').toBeGreaterThan(0.01);

  await page.getByRole('button', { name: 'Mute', pressed: false }).click();
  await expectValue('listen().state').toBe('suspended');
  await page.getByRole('button', { name: 'Mute', pressed: true }).waitFor();
  await page.keyboard.press('m');
  await expectValue('listen().state').toBe('running');
});

test('the saved replay has the name and both sittings, and verifies', async ({ web, sandbox }) => {
  const game = await openExportedPage(web, await exportRun(sandbox));
  const { name, path } = await receiveDownload(game, () => game.click('Save the replay'));
  expect(name).toBe(`void-gladiator-${SUMMARY.score}.vgr`);
  const { stdout } = await sandbox.runPiped(['verify', path, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ type: 'verified', player: 'Ada' });
  const { sittings } = parseRunFile({ name, bytes: readFileSync(path) });
  expect(sittings.map(({ text }) => text.trim())).toEqual([FIRST.text.trim(), SECOND.text.trim()]);
});

test.for([
  ['</script>', '</script><script>window.wasRun=1</script>', '</script>'],
  ['<!--<script>', `"'><img src=x onerror=window.wasRun=1>`, '<!--<script>'],
  ['</title>$&{', '$& $` &lt; {dash} {{', '</title>$&{'],
  ['a\x1b[2Jb', '\\x1b[2J', 'a [2Jb'],
])('the name %j and the seed %j stay text', async ([name, seed, shownName], { web, sandbox }) => {
  const replay = writeRunFile(sandbox, name, recordBotRun({ seed }, 30).text);
  const game = await openExportedPage(web, await exportPage(sandbox, replay));
  expect(await game.page.title()).toContain(`${shownName}: `);
  expect(await game.page.getByRole('heading', { level: 2 }).textContent()).toBe(shownName);
  expect(await game.page.getByRole('definition').last().textContent()).toBe(seed);
  expect(await game.page.locator('script, img').count()).toBe(2);
  await game.click('Play');
  await game.page.getByText('The end').waitFor();
  expect(await game.page.evaluate(() => window.wasRun)).toBeUndefined();
});

test('a Daily shows its day, and a co-op run its players', async ({ web, sandbox }) => {
  async function readCard(options) {
    const replay = writeRunFile(sandbox, null, recordBotRun(options, 30).text);
    return (await openExportedPage(web, await exportPage(sandbox, replay))).readCard();
  }
  expect(await readCard(createDailyRunOptions('2026-03-01'))).toContain('Day2026-03-01');
  const coop = await readCard({ gladiators: ['secutor', 'murmillo'], names: ['Ada', 'Bo'] });
  expect(coop).toContain('Ada, Bo');
  expect(coop).toContain('Secutor, Murmillo');
});

test.for(readdirSync(FIXTURES))('the fixture %s plays', async (name, { web, sandbox }) => {
  const replay = join(FIXTURES, name);
  const source = createRunSource(parseRunFile({ name, bytes: readFileSync(replay) }));
  const game = await openExportedPage(web, await exportPage(sandbox, replay));
  await game.click('Play');
  await game.expectPosition().toBeGreaterThan(5);
  await game.bar.press('End');
  await game.expectPosition().toBe(source.length() - 1);
  expect((await game.read()).arena.score).toBe(source.viewAt(Infinity).hud.score);
});

describe('a page that was cut short', () => {
  async function exportAndCut(sandbox, marker, bytesAfter) {
    const file = await exportRun(sandbox);
    truncateSync(file, readFileSync(file).indexOf(marker) + marker.length + bytesAfter);
    return file;
  }
  const REPLAY_START = 'type="application/octet-stream">';

  test('in its replay says so, and plays up to the cut', async ({ web, sandbox }) => {
    const game = await openExportedPage(web, await exportAndCut(sandbox, REPLAY_START, 20_001));
    expect(await game.readCard()).toContain('cut short');
    await game.click('Play');
    await game.bar.press('End');
    await game.page.getByText('Cut off').waitFor();
    const position = await game.position();
    expect(position).toBeGreaterThan(0);
    expect((await game.read()).arena.tick).toBe(VIEWS[position].tick);
  });

  test.for([
    ['in its player', '<script>', 1000],
    ['before its first frame', REPLAY_START, 200],
  ])('%s says so', async ([, marker, bytesAfter], { web, sandbox }) => {
    const file = await exportAndCut(sandbox, marker, bytesAfter);
    const { context, url } = await web.newProfile(fromDisk(file));
    const page = await context.newPage();
    await page.goto(url);
    expect(await page.locator('main').innerText()).toContain('cut short');
  });
});

test('without JavaScript, the page gives the result and says what it needs', async ({
  web,
  sandbox,
}) => {
  const options = { ...fromDisk(await exportRun(sandbox)), javaScriptEnabled: false };
  const { context, url } = await web.newProfile(options);
  const page = await context.newPage();
  await page.goto(url);
  expect(await page.locator('main').innerText()).toMatch(
    /^Ada: .*\s+This replay needs JavaScript.*$/,
  );
});

test('run from its source, the game builds the player and prints nothing of it', async ({
  web,
  sandbox,
}) => {
  const bundled = readFileSync(await exportRun(sandbox), 'utf8');
  const file = join(sandbox.tempFolder, 'from-source.html');
  const { stdout, stderr } = await sandbox.runPiped(
    ['export', join(sandbox.tempFolder, 'run.vgr'), '--out', file],
    { command: [process.execPath, '--import', 'tsx', 'apps/cli-game/src/main.ts'] },
  );
  expect(stdout + stderr).toMatch(/^Wrote .*\n$/);
  expect(readFileSync(file, 'utf8') === bundled).toBe(true);
  await openExportedPage(web, file);
});

test('the site fetches the player only to export, and does so on plain HTTP', async ({
  web,
  sandbox,
}) => {
  const profile = await web.newProfile({ isInsecure: true });
  const requests = [];
  profile.context.on('request', (request) => requests.push(request.url()));
  const game = await profile.openTab();
  await game.page.waitForLoadState('networkidle');
  expect(requests.join()).not.toContain('replay-player');
  await expectBrowserToExportPage(web, sandbox, game);
  expect(requests.join()).toContain('replay-player');
});

test.for([
  ['desktop', DESKTOP],
  ['phone', PHONE],
  ['phone-on-side', PHONE_ON_SIDE],
])('on a %s each screen fits, and is accessible', async ([name, device], { web, sandbox }) => {
  const options = { ...device, reducedMotion: 'reduce' };
  const game = await openExportedPage(web, await exportRun(sandbox), options);
  const look = (screen, needsFocus) =>
    inspectScreen(game.page, { deviceName: name, device, name: `page-${screen}`, needsFocus });
  await look('start', true);

  await game.playAndPause();
  await game.click('Wave up');
  await game.expect(({ arena }) => arena.wave).toBe(2);
  await look('fight');

  await game.click('Step back');
  await game.waitForScreen('Choosing an upgrade');
  await look('pick');
  const offer = game.page.getByRole('region', { name: 'Choosing an upgrade' });
  expect(await offer.getByRole('button', { disabled: false }).count()).toBe(0);
});

test('on a phone, the floor moves down from behind the start card to below the HUD', async ({
  web,
  sandbox,
}) => {
  const file = await exportPage(sandbox, writeRunFile(sandbox, null, FIRST.text));
  const { page, click, expectPosition } = await openExportedPage(web, file, PHONE);
  await page.locator('.arena[style*="--floor-top"]').waitFor();
  await click('Play');
  await expectPosition().toBeGreaterThan(15);
  const floorTop = await page
    .locator('.arena[style*="--floor-top"]')
    .evaluate(({ style }) => parseFloat(style.getPropertyValue('--floor-top')));
  expect(floorTop).toBeGreaterThanOrEqual((await page.locator('.arena-room').boundingBox()).y - 1);
});
