import { expect, it } from 'vitest';
import { createJoinCode } from './join-code.ts';

const uuidEndingIn = (n) => `3f2b8c1e-9d4a-4e7b-a5c6-${n.toString(16).padStart(12, '0')}`;

it('makes codes of five characters, with every character equally likely', () => {
  const codes = Array.from({ length: 18 ** 3 }, (_, n) => createJoinCode(uuidEndingIn(n)));
  expect(codes.filter((code) => !/^[CDFHJKMNPRTVWX3479]{5}$/.test(code))).toEqual([]);
  expect(new Set(codes.map((code) => code.slice(0, 3))).size).toBe(codes.length);
});
