import { expect } from 'vitest';
import { test } from './testing/browser-test.ts';
import { waitForText } from './testing/links.ts';
import { fightToGameOver, openProfileWith } from './testing/stored-runs.ts';

const SEED = '<img src=x> & 100% (😀).';
const LINK = `#seed=${encodeURIComponent(SEED)}&difficulty=legend&pool=starter`;

async function loseAndShare(profile) {
  const game = await profile.openTab(LINK);
  await game.player.choose('fight');
  await game.waitForScreen(null);
  await fightToGameOver(game);
  await game.press('t');
  await game.waitForScreen('Share your result');
  return game;
}

/** Pastes into a text area in another tab, and returns what arrived. */
async function paste({ context }) {
  const page = await context.newPage();
  await page.setContent('<textarea></textarea>');
  await page.getByRole('textbox').press('ControlOrMeta+v');
  return page.getByRole('textbox').inputValue();
}

test.for([
  ['a secure', false],
  ['an insecure', true],
])(
  'on %s page, Share copies a result whose link offers the run',
  async ([, isInsecure], { web }) => {
    const profile = await openProfileWith(web, null, { isInsecure });
    const game = await loseAndShare(profile);
    await waitForText(game, 'Copied.');
    const shown = await game.page.locator('.pasteable pre').textContent();
    expect(shown).toContain(`Seed '${SEED}'\nSecutor · Legend difficulty\n`);
    const pasted = await paste(profile);
    expect(pasted).toBe(shown);

    const friend = await profile.openTab(pasted.split('\n').at(-1));
    await friend.waitForScreen('A challenge');
    for (const text of [SEED, 'Legend', 'starter']) await waitForText(friend, text);
  },
);

test('a result that the browser does not copy can be copied by hand, or shared', async ({
  web,
}) => {
  const profile = await openProfileWith(web, null, { isInsecure: true });
  await profile.context.addInitScript(() => {
    document.execCommand = () => false;
    navigator.share = async (data) => void (window.shared = data);
  });
  const game = await loseAndShare(profile);
  await waitForText(game, 'Not copied');
  const result = game.page.locator('.pasteable pre');
  const text = await result.textContent();
  await game.choose('action:share-sheet');
  await waitForText(game, 'Shared.');
  expect(await game.page.evaluate(() => window.shared)).toEqual({ text });

  await result.click();
  await game.page.keyboard.press('ControlOrMeta+c');
  expect(await paste(profile)).toBe(text);
});

test('a Daily that is open in one tab makes the other tab’s a retry', async ({ web }) => {
  const profile = await openProfileWith(web, null);
  const [first, second] = [await profile.openTab(), await profile.openTab('#day=2026-03-01')];
  await first.page.goto(`${profile.url}#day=2026-03-01`);
  await first.player.choose('fight');
  await profile.database.expectJson('daily/').toHaveLength(1);
  await second.player.choose('fight');
  await second.waitForScreen(null);
  await fightToGameOver(second);
  await waitForText(second, 'Retry 1 · played late');
});
