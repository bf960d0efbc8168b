import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { abbreviate, splitGraphemes } from './graphemes.ts';

afterEach(() => vi.restoreAllMocks());

test('a long text is split exactly as the segmenter would split it in one piece', () => {
  const unit = fc.constantFrom(
    'a',
    '中',
    '\u0301',
    '🇯',
    '👩',
    '\u200d',
    '🏽',
    'क',
    '्',
    '\u1112',
    '\u1161',
  );
  fc.assert(
    fc.property(fc.string({ unit, minLength: 700, maxLength: 2000 }), (text) => {
      const whole = Array.from(new Intl.Segmenter('en').segment(text), (each) => each.segment);
      expect([...splitGraphemes(text)]).toEqual(whole);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the segmenter gets no ASCII text, and a long text only in short pieces', () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  expect([...splitGraphemes('a b')]).toEqual(['a', ' ', 'b']);
  expect(segment).not.toHaveBeenCalled();
  expect([...splitGraphemes('中'.repeat(5000))]).toHaveLength(5000);
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThan(1100);
});

test('a quotation is cut between graphemes', () => {
  expect(abbreviate('ab😀😀', 3)).toBe('ab😀...');
  expect(abbreviate('abที่', 4)).toBe('ab...');
  expect(abbreviate('😀😀', 2)).toBe('😀😀');
});
