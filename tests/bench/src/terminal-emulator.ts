import xterm, { type IBufferCell } from '@xterm/headless';
import {
  BOLD,
  createAnsiCells,
  DEFAULT_COLOR,
  REVERSE,
  SPACE,
  TRUECOLOR_FLAG,
  type AnsiCells,
} from '@void-gladiator/renderer-ansi/encoder';

export interface TerminalSize {
  columns: number;
  rows: number;
}

/** A terminal with no window, for reading back what a renderer's output shows. */
export interface TerminalEmulator {
  write(output: string | Uint8Array, done: () => void): void;
  text(): string;
  /** Drops invisible attributes: a blank cell has the default foreground, and is never bold. */
  cells(): AnsiCells;
  /** Writes the output, and returns the cells that the screen then shows. */
  show(output: Uint8Array): Promise<AnsiCells>;
}

const toCellColor = (isDefault: boolean, isTruecolor: boolean, color: number): number =>
  isDefault ? DEFAULT_COLOR : isTruecolor ? TRUECOLOR_FLAG | color : color;

function copyCell(from: IBufferCell, to: AnsiCells, cell: number): void {
  const glyph = (from.getCode() || SPACE) | (from.isInverse() ? REVERSE : 0);
  to.bg[cell] = toCellColor(from.isBgDefault(), from.isBgRGB(), from.getBgColor());
  if (glyph === SPACE) return;
  to.glyph[cell] = glyph | (from.isBold() ? BOLD : 0);
  to.fg[cell] = toCellColor(from.isFgDefault(), from.isFgRGB(), from.getFgColor());
}

/** LF is turned into CR LF, as a terminal driver does, unless `hasRawLineFeeds` is set. */
export function createTerminalEmulator(
  { columns, rows }: TerminalSize,
  hasRawLineFeeds = false,
): TerminalEmulator {
  const terminal = new xterm.Terminal({
    cols: columns,
    rows,
    scrollback: 0,
    convertEol: !hasRawLineFeeds,
    allowProposedApi: true,
  });
  const reusedCell = terminal.buffer.active.getNullCell();

  function cells(): AnsiCells {
    const buffer = createAnsiCells(columns, rows);
    for (let row = 0; row < rows; row++) {
      const line = terminal.buffer.active.getLine(row);
      for (let column = 0; column < columns; column++) {
        copyCell(line?.getCell(column, reusedCell) ?? reusedCell, buffer, row * columns + column);
      }
    }
    return buffer;
  }

  const readLine = (row: number): string =>
    terminal.buffer.active.getLine(row)?.translateToString() ?? '';

  return {
    write: (output, done) => terminal.write(output, done),
    text: () => Array.from({ length: rows }, (_, row) => readLine(row)).join('\n'),
    cells,
    show: (output) => new Promise((resolve) => terminal.write(output, () => resolve(cells()))),
  };
}
