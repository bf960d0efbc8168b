import { expect, test } from 'vitest';
import { readEmbeddedReplay } from './embedded-replay.ts';

const BYTES = Uint8Array.from({ length: 20 }, (_, index) => 255 - 13 * index);
const TEXT = Buffer.from(BYTES).toString('base64');

test('the replay is read whole, even if its line was wrapped', () => {
  expect(readEmbeddedReplay(TEXT)).toEqual(BYTES);
  expect(readEmbeddedReplay(TEXT.replace(/.{7}/g, '$&\r\n'))).toEqual(BYTES);
});

test('a page that is cut at any point gives each whole byte before the cut', () => {
  const page = `${TEXT}</script`;
  for (let length = 0; length <= page.length; length++) {
    const wholeBytes = Math.floor((length * 6) / 8);
    expect(readEmbeddedReplay(page.slice(0, length))).toEqual(BYTES.slice(0, wholeBytes));
  }
});
