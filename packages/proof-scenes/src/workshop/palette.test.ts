import { expect, test } from 'vitest';
import { brushOf, stepChoice, TRAYS } from './palette.ts';

const BRUSHES = TRAYS.flatMap(({ brushes }) => brushes);

test.each([
  ['right', BRUSHES],
  ['left', [BRUSHES[0], ...BRUSHES.slice(1).reverse()]],
])('stepping %s passes every brush once, and comes round', (direction, expected) => {
  let choice = { tray: 0, slot: 0 };
  for (const brush of expected) {
    expect(brushOf(choice)).toBe(brush);
    choice = stepChoice(choice, direction);
  }
  expect(choice).toEqual({ tray: 0, slot: 0 });
});

test('up and down keep their column from tray to tray', () => {
  expect(stepChoice({ tray: 0, slot: 14 }, 'down')).toEqual({ tray: 1, slot: 2 });
  expect(stepChoice({ tray: 1, slot: 2 }, 'up')).toEqual({ tray: 0, slot: 14 });
});
