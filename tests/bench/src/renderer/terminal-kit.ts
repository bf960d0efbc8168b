// terminal-kit's ScreenBuffer, with delta drawing.
import { PassThrough } from 'node:stream';
import terminalKit from 'terminal-kit';
import { filledCells, type Prepare, type Sink } from './driver.ts';

const { ScreenBuffer, createTerminal } = terminalKit;

export function openTerminalKit(sink: Sink): Prepare {
  const terminal = createTerminal({
    stdin: new PassThrough(),
    stdout: sink,
    generic: 'xterm-256color',
    appId: 'xterm-256color',
    isTTY: true,
  });
  const screen = new ScreenBuffer({ dst: terminal, width: sink.columns, height: sink.rows });
  const blank = { char: ' ', attr: ScreenBuffer.DEFAULT_ATTR };
  return (frame) => {
    const cells = filledCells(frame).map(({ x, y, char, fg, bg, bold, inverse }) => {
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
