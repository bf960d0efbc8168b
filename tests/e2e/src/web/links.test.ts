import { encodeShareCode } from '@void-gladiator/proof-core';
import { expect } from 'vitest';
import { PHONE, test } from './testing/browser-test.ts';
import {
  followLink,
  RELEASE_CODE,
  RELEASE_PACK,
  SOLUTION_KEYS,
  waitForText,
} from './testing/links.ts';

const OFFER = 'A challenge';
const BAD_LINK = 'This link cannot be opened';

async function winShownProof(game) {
  await game.expect(({ board }) => board?.rules).toEqual(['HERO IS YOU']);
  await game.region('action:wait').waitFor();
  await game.press(...SOLUTION_KEYS);
  await game.expect(({ board }) => board.won).toBe(true);
  await game.region('action:next').waitFor();
}

test('a seed link offers its run, which a tap starts, and a reload does not offer again', async ({
  web,
}) => {
  const game = await web.open({ ...PHONE, link: '#seed=red%20dawn&gladiator=THRAEX&wave=3' });
  await game.waitForScreen(OFFER);
  for (const text of ['red dawn', 'Thraex', 'practice']) await waitForText(game, text);
  await game.choose('fight');
  await game.expect(({ arena }) => arena?.wave).toBe(3);
  await game.reload();
  await game.waitForScreen('Title');
  expect(game.page.url()).not.toContain('#');
});

test('a link that arrives in a fight, good or bad, leaves that fight paused', async ({ web }) => {
  const game = await web.open({ link: '#seed=first' });
  await game.waitForScreen(OFFER);
  await game.press('Enter');
  await game.expect(({ arena }) => arena?.tick).toBeGreaterThan(0);
  for (const [link, text] of [
    ['#seed=second', 'Your paused run will be saved'],
    ['#seed=100%', 'broken percent-encoding'],
    [`#proof=${RELEASE_CODE.slice(0, -20)}`, 'cut short'],
    [`#proof=${RELEASE_CODE}`, 'is new to the Index'],
  ]) {
    await followLink(game, link);
    await waitForText(game, text);
    await game.press('Escape');
    await game.waitForScreen('Paused');
  }
  await waitForText(game, 'Seed first');
});

test('a bad link at load names its fault, and leaves a working game', async ({ web }) => {
  const game = await web.open({ link: '#seed=x&gladiator=nobody' });
  await game.waitForScreen(BAD_LINK);
  await waitForText(game, '"nobody" is not a valid gladiator');
  await game.choose('action:back');
  await game.choose('campaign');
  await game.expect(({ arena }) => arena?.wave).toBe(1);
});

test("the release's code opens as a link, and is won", async ({ web }) => {
  const game = await web.open({ link: `#proof=${RELEASE_CODE}` });
  await game.choose('action:add');
  await game.choose('action:play');
  await winShownProof(game);
  await game.press('Escape');
  await game.waitForScreen('WORLD COMPLETE');
  await game.press('Escape');
  await game.waitForScreen('INDEX');
  await waitForText(game, 'Locksmith');
});

test("Gift takes the release's code in a link in a chat message, and it is won", async ({
  web,
}) => {
  const game = await web.open();
  await game.choose('proofs');
  await game.choose('action:gift');
  const link = `https://example.org/play/#proof=${RELEASE_CODE}`;
  await game.page.getByRole('textbox').fill(`[12:01] Ann: try <${link}>, it is fun`);
  await game.press('Enter');
  await game.choose('action:try');
  await winShownProof(game);
});

test('texts that are HTML and script show as text, and nothing is made or run', async ({ web }) => {
  const html = (name) => `<img id=made src=${name} onerror=ran=1>`;
  const script = '<script id=made>ran=1</script>';
  const source = {
    ...RELEASE_PACK,
    id: '<b id=made>',
    title: html('p'),
    nouns: { key: { glyph: '<', color: 'red' } },
    levels: [{ ...RELEASE_PACK.levels[0], id: '<i id=made>', title: html('l'), hint: script }],
  };
  const game = await web.open({ link: `#proof=${encodeShareCode({ source })}` });
  async function expectAsText(...texts) {
    for (const text of texts) await waitForText(game, text);
    const effects = () => [document.querySelector('#made'), window.ran];
    expect(await game.page.evaluate(effects)).toEqual([null, undefined]);
  }

  await expectAsText(html('p'), html('l'));
  await game.choose('action:add');
  await game.choose('action:play');
  await game.choose('action:hint');
  await expectAsText(html('l'), script);
  await winShownProof(game);
  await expectAsText(html('l'));
  await game.press('Escape');
  await game.waitForScreen('WORLD COMPLETE');
  await expectAsText(html('p'), html('l'));
  await game.press('Escape');
  await game.waitForScreen('INDEX');
  await expectAsText(html('p'), html('l'));

  await followLink(game, `#${encodeURIComponent(script)}=1`);
  await expectAsText(script);
  await followLink(game, `#seed=${encodeURIComponent(html('s'))}`);
  await expectAsText(html('s'));
  await game.choose('fight');
  await game.waitForScreen(null);
  await game.press('Escape');
  await expectAsText(`Seed ${html('s')}`);
});
