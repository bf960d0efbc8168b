import { createProofSession, listPieces, listActiveRules, getProofStatus } from '../engine.ts';
import type { Level } from '../pack/pack.ts';
import { formatRule } from '../words.ts';
import { levelOf, movesOf } from './level.ts';

/** A level in play, for a test: see `levelOf` for the notation. */
export function sceneOf(
  rows: readonly string[],
  sentences: readonly string[] = [],
  fields: Partial<Level> = {},
) {
  const level = levelOf(rows, sentences, fields);
  const session = createProofSession(level);
  const pieces = () => listPieces(session.state());

  function cellText(x: number, y: number): string {
    if (level.blocks.some((block) => block.x === x && block.y === y)) return '#';
    const names = pieces()
      .filter((piece) => piece.x === x && piece.y === y)
      .map(({ kind, name }) => (kind === 'word' ? name.toUpperCase() : name));
    return names.sort().join('+') || '.';
  }

  const scene = {
    session,
    pieces,
    play(letters: string) {
      for (const move of movesOf(letters)) session.play(move);
      return scene;
    },
    /** The rows as they now stand: names only, and each stack in alphabetical order. */
    rows: (): string[] =>
      rows.map((row, y) =>
        row
          .trim()
          .split(/\s+/)
          .map((_, x) => cellText(x, y))
          .join(' '),
      ),
    rules: (): string[] => listActiveRules(session.state()).map(formatRule).sort(),
    status: () => getProofStatus(session.state()),
  };
  return scene;
}
