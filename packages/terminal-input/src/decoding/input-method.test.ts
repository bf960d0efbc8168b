import { expect, test } from 'vitest';
import { createInputDecoder } from './decoder.ts';

test('a whole sentence from an input method arrives under the kitty protocol', () => {
  const text = '把石头推到水里，然后走到旗子那里。'.repeat(10);
  const codes = Array.from(text, (character) => character.codePointAt(0)).join(':');
  expect(createInputDecoder().push(`\x1b[0;;${codes}u`, 0)).toMatchObject([{ type: 'text', text }]);
});
