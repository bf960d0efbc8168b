import { decreaseArrowRegion } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { aPanel, paintTestScreen } from '../testing/screens.ts';

const item = (label, value) => ({ id: label, label, value });
const back = { key: '{dash}', label: 'Back', region: 'key:cancel' };

test.each([
  ['Daily', 'Daily'],
  ['Blitz', 'Blitz'],
  ['›', 'Gladiator'],
  ['‹', decreaseArrowRegion('Gladiator')],
  ['Back', back.region],
])('the pointer on %s is in the region %s', (text, id) => {
  const grid = [[item('Gladiator', 'Thraex')], [], [item('Daily'), item('Blitz')]];
  const screen = aPanel({ type: 'grid', rows: grid, selected: 'Gladiator' });
  const { rows, regions } = paintTestScreen({ ...screen, hints: [back] });
  const y = rows.findIndex((row) => row.includes(text));
  const x = rows[y].indexOf(text);
  const under = regions.findLast(
    ({ row, column, width }) => row === y && x >= column && x < column + width,
  );
  expect(under.id).toBe(id);
});
