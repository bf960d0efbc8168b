// The board as text, for screen readers and for `render_game_to_text`.
import { isYouTile, type BoardTile, type BoardView } from '@void-gladiator/protocol';

/** A word is in capitals, a thing is in small letters, and a block is `#`. */
export function nameTile(tile: BoardTile): string {
  if (tile.type === 'block') return '#';
  return tile.type === 'word' ? tile.text : tile.name.toLowerCase();
}

/** One line for each row. `+` joins a stack from the bottom up, and `.` is an empty cell. */
export function formatBoardRows({ width, height, tiles }: BoardView): string[] {
  const cells = Array.from({ length: height }, () =>
    Array.from({ length: width }, (): string[] => []),
  );
  for (const { x, y, tile } of tiles) cells[y]?.[x]?.push(nameTile(tile));
  return cells.map((row) => row.map((names) => names.join('+') || '.').join(' '));
}

/** The board's size, and where the player or the cursor is. Columns and rows count from 1. */
export function summarizeBoard({ width, height, tiles, cursor }: BoardView): string {
  const size = `A board of ${width} columns and ${height} rows.`;
  if (cursor) return `${size} The cursor is at column ${cursor.x + 1}, row ${cursor.y + 1}.`;
  const you =
    tiles.find(({ tile }) => tile.type === 'thing' && tile.isYou) ??
    tiles.find(({ tile }) => isYouTile(tile));
  if (!you) return size;
  const name = `${you.tile.type === 'word' ? 'word ' : ''}${nameTile(you.tile)}`;
  return `${size} You are the ${name} at column ${you.x + 1}, row ${you.y + 1}.`;
}
