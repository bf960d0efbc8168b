import { expect, test } from 'vitest';
import { selectedBrushOf, moveBrushSelection, PALETTE_TABS } from './palette.ts';

const BRUSHES = PALETTE_TABS.flatMap(({ brushes }) => brushes);

test.each([
  ['right', BRUSHES],
  ['left', [BRUSHES[0], ...BRUSHES.slice(1).reverse()]],
])('stepping %s visits every brush once, and wraps', (direction, expected) => {
  let selection = { tab: 0, slot: 0 };
  for (const brush of expected) {
    expect(selectedBrushOf(selection)).toBe(brush);
    selection = moveBrushSelection(selection, direction);
  }
  expect(selection).toEqual({ tab: 0, slot: 0 });
});

test('up and down keep their column from tab to tab', () => {
  expect(moveBrushSelection({ tab: 0, slot: 14 }, 'down')).toEqual({ tab: 1, slot: 2 });
  expect(moveBrushSelection({ tab: 1, slot: 2 }, 'up')).toEqual({ tab: 0, slot: 14 });
});
