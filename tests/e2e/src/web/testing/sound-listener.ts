import { expect, onTestFinished } from 'vitest';
import { test } from './browser-test.ts';
import { launchChromium } from './chromium.ts';
import { expectSoon } from './game-page.ts';

/** The browser `test`, in a Chromium that starts sound only after a gesture. */
export const withAutoplayRules = test.extend({
  browser: [
    async ({}, use) => {
      const browser = await launchChromium(['--autoplay-policy=document-user-activation-required']);
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
});

/** Runs in the page: `listen()` reports the state of its sound, and the peak that reaches the speakers. */
export function installListener() {
  let analyser;
  const { connect } = AudioNode.prototype;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      analyser = this.createAnalyser();
    }
  };
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) connect.call(this, analyser);
    return connect.call(this, target);
  };
  window.listen = () => {
    const samples = new Float32Array(2048);
    analyser?.getFloatTimeDomainData(samples);
    return { state: analyser?.context.state ?? 'none', peak: Math.max(...samples) };
  };
}

/** Playwright's own `evaluate` counts as a gesture, so this page is read through the DevTools protocol. */
export async function openUntouched(web, { link = '', ...options } = {}) {
  const { context, url } = await web.newProfile(options);
  await context.addInitScript(installListener);
  const page = await context.newPage();
  const warnings = [];
  page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  onTestFinished(() => expect(warnings).toEqual([]));
  const devTools = await context.newCDPSession(page);
  const evaluate = async (expression) =>
    (await devTools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const expectValue = (expression) => expectSoon(() => evaluate(expression));

  await page.goto(new URL(link, url).href);
  await expectValue(`document.querySelector('.page') !== null`).toBe(true);
  // By the end of these timers, the game has had several ticks in which to start its sound.
  await devTools.send('Runtime.evaluate', {
    expression: `(async () => { for (let i = 0; i < 10; i++) await new Promise((done) => setTimeout(done, 34)); })()`,
    awaitPromise: true,
  });
  expect(await evaluate('listen().state')).toBe('none');
  return { page, expectValue };
}
