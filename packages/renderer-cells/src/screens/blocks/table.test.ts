import { pageLinkRegion } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { paintTestScreen } from '../testing/screens.ts';

const columns = [
  { title: 'Score', align: 'right' },
  { title: 'Seed', align: 'left' },
];
const rows = Array.from({ length: 50 }, (_, index) => ({
  id: `run${index}`,
  cells: [String(index), 'x'.repeat(index * 2)],
}));
const page = (selected) => ({
  layout: 'page',
  title: 'Runs',
  hints: [],
  blocks: [
    { type: 'table', columns, rows, selected },
    { type: 'line', text: 'The foot', tone: 'plain' },
  ],
});

test('a long table shows its selected row, and leaves room for what follows', () => {
  for (const selected of rows.keys()) {
    const text = paintTestScreen(page(selected)).picture.join('\n');
    expect(text).toMatch(new RegExp(`► +${selected} [^]*The foot`));
  }
});

test('the pointer can reach the pages on both sides', () => {
  const ids = paintTestScreen(page(20)).regions.map(({ id }) => id);
  expect([ids.at(0), ids.at(1), ids.at(-2), ids.at(-1)]).toEqual([
    pageLinkRegion('run15'),
    'run16',
    'run31',
    pageLinkRegion('run32'),
  ]);
});
