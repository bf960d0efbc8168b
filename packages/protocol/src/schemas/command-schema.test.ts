import * as v from 'valibot';
import { expect, test } from 'vitest';
import { PlayerActionSchema, CommandSchema } from './command-schema.ts';

test.for([
  [
    { type: 'aim', heading: 255 },
    { type: 'aim', heading: 256 },
  ],
  [
    { type: 'aim_at', x: -3, y: 90 },
    { type: 'aim_at', x: 0.5, y: 0 },
  ],
  [
    { type: 'move_start', direction: 'up' },
    { type: 'move_start', direction: 'north' },
  ],
  [
    { type: 'select', card: 0 },
    { type: 'select', card: -1 },
  ],
  [{ type: 'dash' }, { type: 'win' }],
])('%j is an action, and %j is not', ([good, bad]) => {
  expect(v.parse(PlayerActionSchema, good)).toEqual(good);
  expect(v.is(PlayerActionSchema, bad)).toBe(false);
});

test('the player index of a command is 0 to 3', () => {
  expect(v.is(CommandSchema, { type: 'dash', player: 3 })).toBe(true);
  expect(v.is(CommandSchema, { type: 'dash', player: 4 })).toBe(false);
});

test('presence is a valid command, but not a valid player action', () => {
  const command = { type: 'presence', present: false, player: 1 };
  expect(v.parse(CommandSchema, command)).toEqual(command);
  expect(v.is(PlayerActionSchema, command)).toBe(false);
});
