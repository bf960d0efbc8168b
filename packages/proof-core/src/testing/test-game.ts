import { listPieces, listActiveRules, getProofStatus } from '../board/proof-state.ts';
import { createProofSession } from '../play/undo-session.ts';
import type { Level } from '../pack/pack-types.ts';
import { formatRule } from '../words-and-moves.ts';
import { buildLevel, rules2, toMoves } from './build-level.ts';

/** Starts playing a level, for a test. See `buildLevel` for the notation. */
export function startTestGame(
  rows: readonly string[],
  sentences: readonly string[] = [],
  fields: Partial<Level> = {},
) {
  const level = buildLevel(rows, sentences, fields);
  const session = createProofSession(level);
  const pieces = () => listPieces(session.state());

  function cellText(x: number, y: number): string {
    if (level.blocks.some((block) => block.x === x && block.y === y)) return '#';
    const names = pieces()
      .filter((piece) => piece.x === x && piece.y === y)
      .map(({ kind, name }) => (kind === 'word' ? name.toUpperCase() : name));
    return names.sort().join('+') || '.';
  }

  const game = {
    session,
    pieces,
    play(letters: string) {
      for (const move of toMoves(letters)) session.play(move);
      return game;
    },
    /** The current rows, with names only, and each stack in alphabetical order. */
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
  return game;
}

/** As `startTestGame`, under rules 2 and with HERO IS YOU. `declared` is as for `rules2`. */
export const startRules2Game = (
  rows: readonly string[],
  sentences: readonly string[] = [],
  declared: Record<string, unknown> = {},
) => startTestGame(rows, ['HERO IS YOU', ...sentences], rules2(declared));
