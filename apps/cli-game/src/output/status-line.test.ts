import { afterEach, expect, test, vi } from 'vitest';
import { showStatus } from './status-line.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['is cut so as not to wrap', 8, 'Run 1 o'],
  ['is whole on a terminal that gives no width', 0, 'Run 1 of 20'],
])('a status line %s', (_, columns, shown) => {
  const write = vi.fn();
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY: true, columns, write });
  showStatus('Run 1 of 20');
  expect(write.mock.calls).toEqual([[`\r${shown}\x1b[K`]]);
});
