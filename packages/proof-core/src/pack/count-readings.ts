// Counts the readings of a starting board's sentences from its rows alone, so that a pack can be
// validated without laying out its pieces. A test checks it against `grammar/parse-sentences.ts`.
import { RULE_PROPERTIES } from '../words-and-moves.ts';
import type { ThingPiece, WordPiece } from './pack-types.ts';

/** How many of a cell's words can play each part in a sentence. */
export interface WordCounts {
  subjects: number;
  objects: number;
  verbs: number;
  conjunctions: number;
}

export function countWords(stack: readonly (WordPiece | ThingPiece)[]): WordCounts {
  const words = stack.flatMap(({ kind, name }) => (kind === 'word' ? [name] : []));
  const countOf = (names: readonly string[]): number =>
    words.filter((word) => names.includes(word)).length;
  const [verbs, conjunctions] = [countOf(['is']), countOf(['and'])];
  const objects = words.length - verbs - conjunctions;
  return { subjects: objects - countOf(RULE_PROPERTIES), objects, verbs, conjunctions };
}

/** `rows[y][x]` is missing for a cell that is empty or off the board. */
export function countReadings(
  rows: readonly (readonly ({ words: WordCounts } | undefined)[])[],
): number {
  /** The readings of the terms on one side of the `IS` at `x`, `y`, for as long as `AND` joins them. */
  function countSide(x: number, y: number, dx: number, dy: number): number {
    const part = dx + dy < 0 ? 'subjects' : 'objects';
    let readings = rows[y + dy]?.[x + dx]?.words[part] ?? 0;
    for (let distance = 2; readings > 0; distance += 2) {
      const [atX, atY] = [x + distance * dx, y + distance * dy];
      const conjunctions = rows[atY]?.[atX]?.words.conjunctions ?? 0;
      const terms = rows[atY + dy]?.[atX + dx]?.words[part] ?? 0;
      if (conjunctions === 0 || terms === 0) break;
      readings *= conjunctions * terms;
    }
    return readings;
  }

  let readings = 0;
  rows.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (!cell?.words.verbs) return;
      const across = countSide(x, y, -1, 0) * countSide(x, y, 1, 0);
      const down = countSide(x, y, 0, -1) * countSide(x, y, 0, 1);
      readings += cell.words.verbs * (across + down);
    }),
  );
  return readings;
}
