import { afterEach, expect, test, vi } from 'vitest';
import { showStatus } from './status-line.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** Returns what a terminal of this name and width receives for a status line. */
function showOn(name, columns) {
  const write = vi.fn();
  vi.stubEnv('TERM', name);
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY: true, columns, write });
  showStatus('Run 1 of 20');
  return write.mock.calls.join('');
}

test.each([
  ['is cut so as not to wrap', 8, 'Run 1 o'],
  ['is whole on a terminal that gives no width', 0, 'Run 1 of 20'],
])('a status line %s', (_, columns, shown) => {
  expect(showOn('xterm', columns)).toBe(`\r${shown}\x1b[K`);
});

test('a dumb terminal gets no status line', () => {
  expect(showOn('dumb', 80)).toBe('');
});
