import xterm, { type IBufferCell } from '@xterm/headless';
import {
  BOLD,
  createCellBuffer,
  DEFAULT_INK,
  REVERSE,
  SPACE,
  TRUE_INK,
  type CellBuffer,
} from '@void-gladiator/renderer-ansi/cells';

export interface Size {
  columns: number;
  rows: number;
}

/** A terminal behind a driver that turns LF into CR LF, unless `bareLineFeeds`. */
export interface Emulator {
  write(output: string | Uint8Array, done: () => void): void;
  text(): string;
  /** What cannot be seen is left out: a blank has the default foreground, and is never bold. */
  cells(): CellBuffer;
  /** The cells once the output has been taken in. */
  show(output: Uint8Array): Promise<CellBuffer>;
}

const inkOf = (isDefault: boolean, isTrue: boolean, color: number): number =>
  isDefault ? DEFAULT_INK : isTrue ? TRUE_INK | color : color;

function copyCell(from: IBufferCell, to: CellBuffer, cell: number): void {
  const glyph = (from.getCode() || SPACE) | (from.isInverse() ? REVERSE : 0);
  to.bg[cell] = inkOf(from.isBgDefault(), from.isBgRGB(), from.getBgColor());
  if (glyph === SPACE) return;
  to.glyph[cell] = glyph | (from.isBold() ? BOLD : 0);
  to.fg[cell] = inkOf(from.isFgDefault(), from.isFgRGB(), from.getFgColor());
}

export function createEmulator({ columns, rows }: Size, bareLineFeeds = false): Emulator {
  const terminal = new xterm.Terminal({
    cols: columns,
    rows,
    scrollback: 0,
    convertEol: !bareLineFeeds,
    allowProposedApi: true,
  });
  const scrap = terminal.buffer.active.getNullCell();

  function cells(): CellBuffer {
    const buffer = createCellBuffer(columns, rows);
    for (let row = 0; row < rows; row++) {
      const line = terminal.buffer.active.getLine(row);
      for (let column = 0; column < columns; column++) {
        copyCell(line?.getCell(column, scrap) ?? scrap, buffer, row * columns + column);
      }
    }
    return buffer;
  }

  const lineAt = (row: number): string =>
    terminal.buffer.active.getLine(row)?.translateToString() ?? '';

  return {
    write: (output, done) => terminal.write(output, done),
    text: () => Array.from({ length: rows }, (_, row) => lineAt(row)).join('\n'),
    cells,
    show: (output) => new Promise((resolve) => terminal.write(output, () => resolve(cells()))),
  };
}
