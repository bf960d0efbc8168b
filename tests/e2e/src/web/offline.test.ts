import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import sirv from 'sirv';
import { expect, inject, onTestFinished } from 'vitest';
import { test } from './testing/browser-test.ts';
import { expectBrowserToExportPage } from './testing/exported-page.ts';
import { createGamePage } from './testing/game-page.ts';

const FOLDER = 'games/void';
const ONE_YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Puts the site in a folder of a host that tells browsers to keep everything for a year. */
async function hostInFolder({ tempFolder }) {
  const site = join(tempFolder, FOLDER);
  cpSync(join(dirname(inject('bundle')), 'web'), site, { recursive: true });
  const server = createServer((request, response) =>
    sirv(tempFolder, { maxAge: ONE_YEAR_SECONDS })(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { site, stop, siteUrl: `http://127.0.0.1:${server.address().port}/${FOLDER}/` };
}

/** Visits the site once, and returns when its offline copy is complete. */
async function visitOnce(web, siteUrl) {
  const profile = await web.newProfile({ siteUrl, serviceWorkers: 'allow' });
  const game = await profile.openTab();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return { profile, game };
}

/** Changes the game's script as a build would: it gets a new name, and the old one is gone. */
function publishRelease(site) {
  const oldName = readdirSync(join(site, 'assets')).find((name) => /^index-.*\.js$/.test(name));
  const script = join(site, 'assets/index-newer.js');
  renameSync(join(site, 'assets', oldName), script);
  writeFileSync(script, `window.release = 'newer';${readFileSync(script, 'utf8')}`);
  for (const file of ['index.html', 'service-worker.js']) {
    const text = readFileSync(join(site, file), 'utf8')
      .replace(oldName, 'index-newer.js')
      .replace(/"revision":"\w+"/g, '"revision":"newer"');
    writeFileSync(join(site, file), text);
  }
}

test('from any folder of a host, both games play and a page is exported offline after one visit', async ({
  web,
  sandbox,
}) => {
  const host = await hostInFolder(sandbox);
  const { profile, game: first } = await visitOnce(web, host.siteUrl);
  await first.page.close();
  host.stop();
  const blank = await profile.context.newPage();
  await (await profile.context.newCDPSession(blank)).send('Network.clearBrowserCache');

  const arena = await profile.openTab();
  await arena.choose('campaign');
  await arena.expect(({ arena }) => arena?.tick).toBeGreaterThan(0);
  await arena.page.close();

  const proofs = await profile.openTab();
  await proofs.choose('proofs');
  await proofs.expect(({ screen }) => screen).not.toBe('Title');
  await proofs.press('j');
  await proofs.expect(({ board }) => board?.rules).toContain('HERO IS YOU');
  await proofs.page.close();

  await expectBrowserToExportPage(web, sandbox, await profile.openTab());
});

test('the first visit after an update loads the new release, with the old data', async ({
  web,
  sandbox,
}) => {
  const host = await hostInFolder(sandbox);
  const { profile, game: old } = await visitOnce(web, host.siteUrl);
  await old.choose('campaign');
  await old.expect(({ arena }) => arena?.tick).toBeGreaterThan(30);
  await old.page.close({ runBeforeUnload: true });

  publishRelease(host.site);
  const updated = await profile.openTab();
  expect(await updated.page.evaluate(() => window.release)).toBe('newer');
  await updated.region('continue').waitFor();

  await updated.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== 'activated') await new Promise((done) => (worker.onstatechange = done));
  });
  host.stop();
  await updated.reload();
  expect(await updated.page.evaluate(() => window.release)).toBe('newer');
});

test('if Proofs cannot be fetched, the page says so and the game goes on', async ({
  browser,
  sandbox,
}) => {
  const host = await hostInFolder(sandbox);
  // The failed request is a console error, which the `web` fixture would not allow.
  const game = createGamePage(await browser.newPage({ serviceWorkers: 'block' }), {});
  onTestFinished(() => game.page.close());
  await game.page.goto(host.siteUrl);
  await game.waitUntilStarted();
  host.stop();

  await game.choose('proofs');
  await game.waitForScreen('Cannot load this part');
  await game.press('Escape');
  await game.waitForScreen('Title');
});

test('Chromium finds the site fit to install', async ({ web, sandbox }) => {
  const { profile, game } = await visitOnce(web, (await hostInFolder(sandbox)).siteUrl);
  const devTools = await profile.context.newCDPSession(game.page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Void Gladiator', startUrl: profile.url });
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, in which nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});
