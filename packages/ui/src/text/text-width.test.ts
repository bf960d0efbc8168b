import { afterEach, expect, test, vi } from 'vitest';
import { joinClusters, toClusters } from './clusters.ts';
import { textWidth, truncateText, truncateTextStart } from './text-width.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['Chinese', '中文', 4],
  ['Japanese', 'がんばれ'.normalize('NFD'), 8],
  ['half-width kana', 'ｶﾞﾝﾊﾞﾚ', 6],
  ['Korean', '한글', 4],
  ['decomposed Korean', '한글'.normalize('NFD'), 4],
  ['old Korean, which has no composed form', '\u1112\u119e\u11ab', 2],
  ['Cyrillic with a stress mark', 'за\u0301мок', 5],
  ['Greek', 'Ἀθῆναι'.normalize('NFD'), 6],
  ['Vietnamese', 'Việt'.normalize('NFD'), 4],
  ['Thai', 'น้ำแข็ง', 5],
  ['Devanagari', 'हिन्दी', 5],
  ['Arabic', 'مَرْحَبًا', 5],
  ['Hebrew', 'שָׁלוֹם', 4],
  ['astral characters', '𠮷𝔸', 3],
  ['emoji and a flag', '😀🇯🇵', 4],
])('%s is shown whole, at its width', (_, text, width) => {
  expect(joinClusters(toClusters(text))).toBe(text.normalize());
  expect(textWidth(text)).toBe(width);
});

test.each([
  ['joined emoji are shown side by side', '👩\u200d🚀', '👩🚀', 4],
  ['a variation selector is left out', '❤\ufe0f', '❤', 1],
  ['a mark with no letter is left out', '\u0301a', 'a', 1],
  ['a pile of marks is cut short', `x${'\u0301'.repeat(500)}y`, `x${'\u0301'.repeat(7)}y`, 2],
])('%s', (_, text, shown, width) => {
  expect(joinClusters(toClusters(text))).toBe(shown);
  expect(textWidth(text)).toBe(width);
});

test('text is cut between clusters, even if that leaves a column free', () => {
  expect(truncateText('中文字', 4)).toBe('中…');
  expect(truncateTextStart('中文字', 4)).toBe('…字');
  expect(truncateText('ที่นี่มี', 2)).toBe('ที่…');
  expect(truncateText('a👩\u200d🚀b', 4)).toBe('a…');
});

test("the game's own glyphs are never segmented, and other text is segmented once", () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  expect(textWidth('·×→♥★…╭▰⣿Ж')).toBe(10);
  expect(segment).not.toHaveBeenCalled();
  for (let frame = 0; frame < 3; frame++) expect(textWidth('只有一次')).toBe(8);
  expect(segment).toHaveBeenCalledOnce();
});
