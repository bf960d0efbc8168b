import { PHONE } from './testing/browser-test.ts';
import { openUntouched, withAutoplayRules } from './testing/sound-listener.ts';

withAutoplayRules('sound starts at the first key, and M mutes it', async ({ web }) => {
  const { page, expectValue } = await openUntouched(web);
  await page.keyboard.press('s');
  await expectValue('listen().peak').toBeGreaterThan(0.01);

  await page.keyboard.press('m');
  await expectValue('listen().state').toBe('suspended');
  await page.keyboard.press('m');
  await expectValue('listen().state').toBe('running');
});

withAutoplayRules('sound starts at the first tap, also on an insecure page', async ({ web }) => {
  const { page, expectValue } = await openUntouched(web, { ...PHONE, isInsecure: true });
  await page.touchscreen.tap(5, 5);
  await expectValue('listen().peak').toBeGreaterThan(0.01);
});
