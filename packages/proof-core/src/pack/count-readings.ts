// Counts the readings of a starting board's sentences from its rows alone, so that a pack can be
// validated without laying out its pieces. A test checks it against `grammar/parse-sentences.ts`.
import { toCellIndex } from '../board/compiled-level.ts';
import { readSentenceCells, type SentenceCell } from '../grammar/sentence-cells.ts';
import { VERB } from '../grammar/vocabulary.ts';

/** `rows[y][x]` has the part of speech of each word in the cell, and is missing if it is empty. */
export function countReadings(
  rows: readonly (readonly ({ wordParts: readonly number[] } | undefined)[])[],
  width: number,
): number {
  const stride = width + 2;
  const grid = new Uint8Array(stride * (rows.length + 2));
  const wordsByCell = new Map<number, readonly number[]>();
  rows.forEach((row, y) =>
    row.forEach((entry, x) => {
      if (!entry?.wordParts.length) return;
      const cell = toCellIndex({ stride }, { x, y });
      wordsByCell.set(cell, entry.wordParts);
      grid[cell] = entry.wordParts.reduce((union, part) => union | part);
    }),
  );
  const countSide = (cells: readonly SentenceCell[]): number =>
    cells.reduce(
      (product, { cell, parts }) =>
        product * (wordsByCell.get(cell) ?? []).filter((part) => (part & parts) !== 0).length,
      1,
    );

  let readings = 0;
  for (const [cell, wordParts] of wordsByCell) {
    if (((grid[cell] ?? 0) & VERB) === 0) continue;
    for (const verb of wordParts.filter((part) => (part & VERB) !== 0)) {
      for (const offset of [1, stride]) {
        const sentence = readSentenceCells(grid, verb, cell, offset);
        if (sentence) readings += countSide(sentence.subjects) * countSide(sentence.objects);
      }
    }
  }
  return readings;
}
