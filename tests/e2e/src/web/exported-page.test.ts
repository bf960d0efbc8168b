import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDailyRunOptions } from '@void-gladiator/content';
import { ROOT } from '@void-gladiator/integration/testing';
import { createRunSource, parseRunFile } from '@void-gladiator/replay';
import { expect } from 'vitest';
import { recordBotRun } from '../testing/record-bot-run.ts';
import { exportRun, FIRST, LAST, SECOND, SUMMARY, VIEWS } from './testing/continued-run.ts';
import { exportPage, fromDisk, openExportedPage, writeRunFile } from './testing/exported-page.ts';
import { dumpIndexedDb, receiveDownload } from './testing/files.ts';
import { expectSoon } from './testing/game-page.ts';
import { openUntouched, withAutoplayRules as test } from './testing/sound-listener.ts';

const FIXTURES = join(ROOT, 'packages/replay/fixtures');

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
