import { decreaseRegion } from '@void-gladiator/protocol';
import { cancelHint } from '@void-gladiator/ui';
import { expect, test } from 'vitest';
import { panel, show } from '../testing/screens.ts';

const item = (label, value) => ({ id: label, label, value });
const back = cancelHint('Back');

test.each([
  ['Daily', 'Daily'],
  ['Blitz', 'Blitz'],
  ['›', 'Gladiator'],
  ['‹', decreaseRegion('Gladiator')],
  ['Back', back.region],
])('the pointer on %s is in the region %s', (text, id) => {
  const grid = [[item('Gladiator', 'Thraex')], [], [item('Daily'), item('Blitz')]];
  const screen = panel({ type: 'grid', rows: grid, selected: 'Gladiator' });
  const { rows, regions } = show({ ...screen, hints: [back] });
  const y = rows.findIndex((row) => row.includes(text));
  const x = rows[y].indexOf(text);
  const under = regions.findLast(
    ({ row, column, width }) => row === y && x >= column && x < column + width,
  );
  expect(under.id).toBe(id);
});
