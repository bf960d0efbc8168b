// Draws with blessed by writing directly to its screen buffer, with no widgets.
import { PassThrough } from 'node:stream';
import blessed from 'blessed';
import {
  listFilledCells,
  type PeerCell,
  type PrepareFrame,
  type FakeStdout,
} from '../renderer-harness.ts';

/** Packs a cell's style as blessed does: flags, then nine bits each of foreground and background. */
const packAttributes = ({ fg, bg, bold, inverse }: PeerCell): number =>
  (((bold ? 1 : 0) | (inverse ? 8 : 0)) << 18) | ((fg & 0x1ff) << 9) | (bg & 0x1ff);

export function openBlessed(stdout: FakeStdout): PrepareFrame {
  const screen = blessed.screen({
    input: new PassThrough(),
    output: stdout,
    terminal: 'xterm-256color',
    forceUnicode: true,
  });
  return (frame) => {
    const cells = listFilledCells(frame).map((cell) => {
      return { x: cell.x, y: cell.y, char: cell.char, attr: packAttributes(cell) };
    });
    return () => {
      screen.clearRegion(0, stdout.columns, 0, stdout.rows);
      for (const { x, y, char, attr } of cells) screen.fillRegion(attr, char, x, x + 1, y, y + 1);
      screen.render();
      screen.program.flush();
    };
  };
}
