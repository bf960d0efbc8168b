import { expect } from 'vitest';
import { test } from './testing/browser-test.ts';

test('the page’s policy refuses inline code and styles, and a connection to another server', async ({
  browser,
  site,
}) => {
  // The refusals are console errors, which the `web` fixture would not allow.
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(() => {
    window.refused = new Set();
    addEventListener('securitypolicyviolation', (event) =>
      window.refused.add(event.effectiveDirective),
    );
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    document.body.insertAdjacentHTML(
      'beforeend',
      '<img src="data:," style="color: red" onerror="window.ran = true">',
    );
    setTimeout('window.ran = true');
    fetch('http://127.0.0.1:1/').catch(() => {});
  });
  await expect
    .poll(() => page.evaluate(() => [...window.refused].sort()), { timeout: 60_000 })
    .toEqual([
      'connect-src',
      'img-src',
      'script-src',
      'script-src-attr',
      'script-src-elem',
      'style-src-attr',
    ]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
