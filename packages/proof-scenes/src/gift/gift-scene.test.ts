import { expect, test } from 'vitest';
import { handsOn, memoryLibrary } from '../testing/hands.ts';
import { createGiftScene } from './gift-scene.ts';

const codeOf = (title, thing = 'rock') =>
  JSON.stringify({
    version: 1,
    id: 'present',
    title,
    legend: { r: { thing } },
    levels: [{ id: 'one', rows: ['r.'] }],
  });

function offer(code, library = memoryLibrary()) {
  const gift = handsOn(createGiftScene, library);
  gift.type(code);
  gift.press('confirm');
  gift.wait(10);
  return { ...gift, library, titles: () => library.packs().map(({ title }) => title) };
}

test('a gift is added only once its preview is accepted, and then leads to the Index', () => {
  const gift = offer(codeOf('First'));
  expect([gift.frame().board.tiles.length, gift.titles()]).toEqual([1, []]);
  gift.press('confirm');
  expect(gift.titles()).toEqual(['First']);
  gift.press('confirm');
  expect(gift.wait(1)).toEqual([{ type: 'show_title' }]);
});

test('the preview names the pack that it would replace', () => {
  const first = offer(codeOf('First'));
  first.press('confirm');
  const { message, hints } = offer(codeOf('Second'), first.library).frame().board;
  expect([message.text, hints[0].label]).toEqual([expect.stringContaining('First'), 'Replace it']);
});

test('a bad pack shows its problem, and installs nothing', () => {
  const gift = offer(codeOf('Bad', 'teapot'));
  gift.press('confirm');
  gift.wait(10);
  expect(gift.shown()).toContain('teapot');
  expect(gift.titles()).toEqual([]);
});

test('a pack that cannot be installed says why', () => {
  const gift = offer(codeOf('First'), { ...memoryLibrary(), install: () => 'The disk is full.' });
  gift.press('confirm');
  expect(gift.frame().board.message.text).toBe('The disk is full.');
});

test.each([0, 3, 30])('line breaks that come as Enter, %i ticks apart, spoil nothing', (ticks) => {
  const library = memoryLibrary();
  const gift = handsOn(createGiftScene, library);
  for (const line of codeOf('First').match(/.{1,20}/g)) {
    gift.wait(ticks);
    gift.send(...[...line].map((text) => ({ type: 'text', text })), { type: 'confirm' });
    gift.press('confirm');
  }
  gift.wait(10);
  expect(gift.frame().board.message.text).toContain('"First" (1 proof) is new');
  expect(library.packs()).toEqual([]);
});
