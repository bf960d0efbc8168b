import { expect, test } from 'vitest';
import { formatTable } from './table.ts';

test('columns line up after wide characters and marks', () => {
  const columns = [
    { title: 'Seed', align: 'left', cell: (seed) => seed },
    { title: 'Wave', align: 'right', cell: () => '7' },
  ];
  expect(formatTable(columns, ['中文字', 'ที่'], { glyphs: 'unicode' })).toEqual([
    '  Seed    Wave',
    '  中文字     7',
    '  ที่          7',
  ]);
});
