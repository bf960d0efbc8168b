import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createOutbox } from './outbox.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

function terminalWithRoom(room) {
  const terminal = { room, received: '' };
  const outbox = createOutbox((bytes) => {
    const taken = Math.min(terminal.room, bytes.length);
    terminal.room -= taken;
    terminal.received += Buffer.from(bytes.subarray(0, taken)).toString('latin1');
    return taken;
  });
  return { terminal, outbox };
}

test('no frame is drawn until the last one has drained', () => {
  const { terminal, outbox } = terminalWithRoom(3);
  const draw = vi.fn(() => Buffer.from('frame;'));
  outbox.flush(draw);
  outbox.flush(draw);
  expect(draw).toHaveBeenCalledTimes(1);
  terminal.room = 100;
  outbox.flush(draw);
  expect(terminal.received).toBe('frame;frame;');
});

test('the rest of a frame follows by itself, even if its buffer is reused', () => {
  const { terminal, outbox } = terminalWithRoom(3);
  const bytes = Buffer.from('frame');
  outbox.flush(() => bytes);
  bytes.fill('x');
  vi.advanceTimersByTime(500);
  terminal.room = 100;
  vi.advanceTimersByTime(40);
  expect(terminal.received).toBe('frame');
});

test('a change of mode waits for the end of the frame', () => {
  const { terminal, outbox } = terminalWithRoom(3);
  outbox.flush(() => Buffer.from('frame'));
  terminal.room = 100;
  outbox.send('MODE');
  expect(terminal.received).toBe('frameMODE');
});

test('the last words follow a whole sequence, and the rest of the frame is dropped', () => {
  const { terminal, outbox } = terminalWithRoom(4);
  outbox.flush(() => Buffer.from('\x1b[38;5;9mx\x1b[Hmore'));
  terminal.room = 100;
  expect(outbox.sendLast('LEAVE', 10)).toBe(true);
  expect(terminal.received).toBe('\x1b[38;5;9mxLEAVE');
});

test('the last words give up on a terminal that takes nothing', () => {
  expect(terminalWithRoom(0).outbox.sendLast('LEAVE', 10)).toBe(false);
});
