import * as v from 'valibot';
import { expect, test } from 'vitest';
import { decodeFile, encodeFile } from './file-format.ts';

const format = {
  name: 'steps',
  schema: v.object({ steps: v.string() }),
  migrations: [({ steps }) => ({ steps: `${steps}2` }), ({ steps }) => ({ steps: `${steps}3` })],
};

test.each([
  [1, { kind: 'valid', value: { steps: '23' } }],
  [2, { kind: 'valid', value: { steps: '3' } }],
  [3, { kind: 'valid', value: { steps: '' } }],
  [4, { kind: 'newer' }],
  [0, { kind: 'damaged', cause: expect.stringContaining('>=1') }],
])('a file of version %i goes through the migrations that it has missed', (version, decoded) => {
  expect(decodeFile(format, Buffer.from(JSON.stringify({ version, steps: '' })))).toEqual(decoded);
});

test('a file is written in the latest version', () => {
  expect(JSON.parse(Buffer.from(encodeFile(format, { steps: '' })))).toEqual({
    version: 3,
    steps: '',
  });
});
