// blessed's screen buffer, written directly, with no widgets.
import { PassThrough } from 'node:stream';
import blessed from 'blessed';
import { filledCells, type Cell, type Prepare, type Sink } from './driver.ts';

const attrOf = ({ fg, bg, bold, inverse }: Cell): number =>
  (((bold ? 1 : 0) | (inverse ? 8 : 0)) << 18) | ((fg & 0x1ff) << 9) | (bg & 0x1ff);

export function openBlessed(sink: Sink): Prepare {
  const screen = blessed.screen({
    input: new PassThrough(),
    output: sink,
    terminal: 'xterm-256color',
    forceUnicode: true,
  });
  return (frame) => {
    const cells = filledCells(frame).map((cell) => {
      return { x: cell.x, y: cell.y, char: cell.char, attr: attrOf(cell) };
    });
    return () => {
      screen.clearRegion(0, sink.columns, 0, sink.rows);
      for (const { x, y, char, attr } of cells) screen.fillRegion(attr, char, x, x + 1, y, y + 1);
      screen.render();
      screen.program.flush();
    };
  };
}
