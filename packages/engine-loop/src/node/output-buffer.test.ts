import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createOutputBuffer } from './output-buffer.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

function createSlowTerminal(freeBytes) {
  const terminal = { freeBytes, received: '' };
  const output = createOutputBuffer((bytes) => {
    const written = Math.min(terminal.freeBytes, bytes.length);
    terminal.freeBytes -= written;
    terminal.received += Buffer.from(bytes.subarray(0, written)).toString('latin1');
    return written;
  });
  return { terminal, output };
}

test('no frame is drawn until the last one has drained', () => {
  const { terminal, output } = createSlowTerminal(3);
  const draw = vi.fn(() => Buffer.from('frame;'));
  output.flush(draw);
  output.flush(draw);
  expect(draw).toHaveBeenCalledTimes(1);
  terminal.freeBytes = 100;
  output.flush(draw);
  expect(terminal.received).toBe('frame;frame;');
});

test('the rest of a frame is sent by a timer, even if its buffer is reused', () => {
  const { terminal, output } = createSlowTerminal(3);
  const bytes = Buffer.from('frame');
  output.flush(() => bytes);
  bytes.fill('x');
  vi.advanceTimersByTime(500);
  terminal.freeBytes = 100;
  vi.advanceTimersByTime(40);
  expect(terminal.received).toBe('frame');
});

test('a change of mode waits for the end of the frame', () => {
  const { terminal, output } = createSlowTerminal(3);
  output.flush(() => Buffer.from('frame'));
  terminal.freeBytes = 100;
  output.send('MODE');
  expect(terminal.received).toBe('frameMODE');
});

test('the final text follows a whole escape sequence, and the rest of the frame is dropped', () => {
  const { terminal, output } = createSlowTerminal(4);
  output.flush(() => Buffer.from('\x1b[38;5;9mx\x1b[Hmore'));
  terminal.freeBytes = 100;
  expect(output.sendFinal('LEAVE', 10)).toBe(true);
  expect(terminal.received).toBe('\x1b[38;5;9mxLEAVE');
});

test('sending the final text times out on a terminal that accepts nothing', () => {
  expect(createSlowTerminal(0).output.sendFinal('LEAVE', 10)).toBe(false);
});
