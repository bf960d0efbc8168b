// Draws with terminal-kit's ScreenBuffer, in the mode that sends only the changed cells.
import { PassThrough } from 'node:stream';
import terminalKit from 'terminal-kit';
import { listFilledCells, type PrepareFrame, type FakeStdout } from '../renderer-harness.ts';

const { ScreenBuffer, createTerminal } = terminalKit;

export function openTerminalKit(stdout: FakeStdout): PrepareFrame {
  const terminal = createTerminal({
    stdin: new PassThrough(),
    stdout: stdout,
    generic: 'xterm-256color',
    appId: 'xterm-256color',
    isTTY: true,
  });
  const screen = new ScreenBuffer({ dst: terminal, width: stdout.columns, height: stdout.rows });
  const blank = { char: ' ', attr: ScreenBuffer.DEFAULT_ATTR };
  return (frame) => {
    const cells = listFilledCells(frame).map(({ x, y, char, fg, bg, bold, inverse }) => {
      return {
        x,
        y,
        char,
        attr: ScreenBuffer.object2attr({ color: fg, bgColor: bg, bold, inverse }),
      };
    });
    return () => {
      screen.fill(blank);
      for (const cell of cells) screen.put(cell, cell.char);
      screen.draw({ delta: true });
    };
  };
}
