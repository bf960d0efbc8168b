import { driveScene } from '@void-gladiator/ui/testing';
import { expect, test } from 'vitest';
import { createMemoryLibrary } from '../testing/memory-library.ts';
import { createGiftScene } from './gift-scene.ts';

const codeOf = (title, thing = 'rock') =>
  JSON.stringify({
    version: 1,
    id: 'present',
    title,
    legend: { r: { thing } },
    levels: [{ id: 'one', rows: ['r.'] }],
  });

function offer(code, library = createMemoryLibrary()) {
  const gift = driveScene(createGiftScene(library));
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
  expect(gift.press('confirm')).toEqual([{ type: 'close' }]);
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
  const gift = offer(codeOf('First'), {
    ...createMemoryLibrary(),
    install: () => 'The disk is full.',
  });
  gift.press('confirm');
  expect(gift.frame().board.message.text).toBe('The disk is full.');
});

test.each([0, 3, 30])(
  'a paste whose line breaks arrive as Enter, %i ticks apart, is read whole',
  (ticks) => {
    const library = createMemoryLibrary();
    const gift = driveScene(createGiftScene(library));
    for (const line of codeOf('First').match(/.{1,20}/g)) {
      gift.wait(ticks);
      gift.send(...[...line].map((text) => ({ type: 'text', text })), { type: 'confirm' });
      gift.press('confirm');
    }
    gift.wait(10);
    expect(gift.frame().board.message.text).toContain('"First" (1 proof) is new');
    expect(library.packs()).toEqual([]);
  },
);
