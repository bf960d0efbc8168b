import { readFileSync, truncateSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { recordBotRun } from '../testing/record-bot-run.ts';
import { test } from './testing/browser-test.ts';
import { exportRun, VIEWS } from './testing/continued-run.ts';
import { exportPage, fromDisk, openExportedPage, writeRunFile } from './testing/exported-page.ts';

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
