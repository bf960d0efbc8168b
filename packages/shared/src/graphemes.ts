// A grapheme is what a reader takes for one character, such as a letter with its accents.

/** On Node 20, the segmenter's cost grows with the square of the length, so it gets short pieces. */
const MAX_PIECE_LENGTH = 1024;

/** Creating this takes about 20 ms, so it waits for the first text that is not ASCII. */
let segmenter: Intl.Segmenter | undefined;

function segment(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(text), (each) => each.segment);
}

/** Splits text into graphemes. One that is longer than `MAX_PIECE_LENGTH` comes in parts. */
export function* splitGraphemes(text: string): Generator<string, void> {
  for (let start = 0; start < text.length;) {
    const limit = start + MAX_PIECE_LENGTH;
    const end = (text.codePointAt(limit - 1) ?? 0) > 0xffff ? limit + 1 : limit;
    const graphemes = segment(text.slice(start, end));
    // The last one may continue in the next piece.
    if (end < text.length && graphemes.length > 1) graphemes.pop();
    for (const grapheme of graphemes) {
      start += grapheme.length;
      yield grapheme;
    }
  }
}

/** The length that limits on names and titles apply to. */
export const countCodePoints = (text: string): number => Array.from(text).length;

/** Returns as many whole graphemes from the start of a text as fit in `maxCodePoints`. */
export function takeGraphemes(text: string, maxCodePoints: number): string {
  if (text.length <= maxCodePoints) return text;
  let taken = '';
  for (const grapheme of splitGraphemes(text)) {
    if (countCodePoints(taken + grapheme) > maxCodePoints) break;
    taken += grapheme;
  }
  return taken;
}

/** Shortens a text that a message quotes, and marks the cut with `...`. */
export function abbreviate(text: string, maxCodePoints: number): string {
  const taken = takeGraphemes(text, maxCodePoints);
  return taken === text ? text : `${taken}...`;
}
