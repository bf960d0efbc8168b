import { expect, test } from 'vitest';
import { assignChannelStyles, createTile, NO_CUSTOM_WORDS } from './tiles.ts';

function gatesOf(...names) {
  const gates = names.map((channel) => ({ kind: 'thing', name: 'gate', channel }));
  return gates.map((gate) => createTile(gate, NO_CUSTOM_WORDS, assignChannelStyles(gates)));
}

test('a gate shows its channel’s initial, or its number where two channels share one', () => {
  expect(gatesOf('red', 'blue', '').map(({ channel }) => channel)).toEqual(['R', 'B', '']);
  expect(gatesOf('blue', 'black').map(({ channel }) => channel)).toEqual(['2', '1']);
});

test('gates have the same colour only if they have the same channel', () => {
  const [red, blue, alsoRed] = gatesOf('red', 'blue', 'red').map(({ look }) => look.color);
  expect(alsoRed).toBe(red);
  expect(blue).not.toBe(red);
});
