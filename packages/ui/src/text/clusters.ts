// Decides what a terminal is sent for a text, and how many columns that takes.
//
// Terminals disagree about the width of joined emoji, and of symbols with a variation selector. The
// joiners and selectors are therefore left out, and a grapheme gets the sum of its code points'
// widths. A terminal that draws it narrower leaves a gap, and covers nothing.
import { splitGraphemes } from '@void-gladiator/shared';
import { eastAsianWidth } from 'get-east-asian-width';

/** A grapheme as it is shown. It has no control or format character, and is never cut. */
export interface Cluster {
  readonly text: string;
  /** In columns, and at least 1. */
  readonly width: number;
}

/** The rest of a longer grapheme, such as a pile of accents, is not shown. */
const MAX_CLUSTER_CODE_POINTS = 8;

/** Text is laid out again on every frame, so clusters are cached for this many characters. */
const MAX_CACHED_LENGTH = 200_000;

const NOT_SIMPLE = /[\p{C}\p{M}\p{Emoji_Presentation}\u2028\u2029]/u;
/** For each code point up to the end of the symbol blocks: 1 if simple, -1 if not, 0 if untested. */
const simpleCodePoints = new Int8Array(0x2c00);

/**
 * Whether a code point is a whole cluster of one column on every terminal: Latin, Greek, Cyrillic
 * and most symbols. All of the game's own text is simple, so it never needs the segmenter.
 */
export function isSimpleCodePoint(code: number): boolean {
  if (code < 0x7f) return code >= 0x20;
  if ((code >= 0x2500 && code < 0x25fd) || code >> 8 === 0x28) return true;
  // The scripts from Hebrew to those of South-East Asia have letters that join their neighbours.
  if (code >= simpleCodePoints.length || (code >= 0x590 && code < 0x1e00)) return false;
  simpleCodePoints[code] ||=
    eastAsianWidth(code) === 1 && !NOT_SIMPLE.test(String.fromCharCode(code)) ? 1 : -1;
  return simpleCodePoints[code] === 1;
}

export function isSimpleText(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (!isSimpleCodePoint(text.charCodeAt(i))) return false;
  return true;
}

/** Joiners, variation selectors, soft hyphens and the like, which have no look of their own. */
const INVISIBLE = /(?!\p{Bidi_Control})\p{Default_Ignorable_Code_Point}/gu;
const UNPRINTABLE = /[\p{C}\u2028\u2029]/gu;
/** Marks, and the vowels and final consonants of decomposed Korean, share their base's cell. */
const ZERO_WIDTH = /[\p{Mn}\p{Me}\u1160-\u11ff\ud7b0-\ud7ff]/u;

const widthOf = (character: string): number =>
  ZERO_WIDTH.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);

function toCluster(grapheme: string): Cluster[] {
  const characters = Array.from(
    grapheme.replace(INVISIBLE, '').replace(UNPRINTABLE, '?').normalize(),
  );
  // A mark with no base would join whatever the terminal has in the cell before.
  const base = characters.findIndex((character) => widthOf(character) > 0);
  if (base < 0) return [];
  const shown = characters.slice(base, base + MAX_CLUSTER_CODE_POINTS);
  return [{ text: shown.join(''), width: shown.reduce((sum, each) => sum + widthOf(each), 0) }];
}

const cache = new Map<string, readonly Cluster[]>();
let cachedLength = 0;

/** Splits text into what is shown. Each control or direction character becomes `?`. */
export function toClusters(text: string): readonly Cluster[] {
  if (isSimpleText(text)) return text.split('').map((each) => ({ text: each, width: 1 }));
  let clusters = cache.get(text);
  if (clusters === undefined) {
    if (cachedLength > MAX_CACHED_LENGTH) {
      cache.clear();
      cachedLength = 0;
    }
    clusters = [...splitGraphemes(text)].flatMap(toCluster);
    cache.set(text, clusters);
    cachedLength += text.length;
  }
  return clusters;
}

export const joinClusters = (clusters: readonly Cluster[]): string =>
  clusters.map(({ text }) => text).join('');
