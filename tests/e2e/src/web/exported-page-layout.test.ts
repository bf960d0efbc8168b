// With SCREENSHOT_DIR set, this also saves pictures of the page at each size in that folder.
import { expect } from 'vitest';
import { DESKTOP, PHONE, PHONE_ON_SIDE, test } from './testing/browser-test.ts';
import { exportRun, FIRST } from './testing/continued-run.ts';
import { exportPage, openExportedPage, writeRunFile } from './testing/exported-page.ts';
import { inspectScreen } from './testing/inspect-screen.ts';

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
