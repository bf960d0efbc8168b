import { escapeBraces } from '@void-gladiator/ui';
import { expect, test } from 'vitest';
import { aPanel, paintTestScreen } from '../testing/screens.ts';

const textOf = (block) => paintTestScreen(aPanel(block)).picture.join('\n');
const field = (text, cursor) => ({ type: 'field', id: 'code', label: 'Code', text, cursor });
const LONG = `start${'-'.repeat(100)}end`;

test('a field shows what was typed as it is, and whether it is being typed in', () => {
  expect(textOf(field('{dash}\x1b', 0))).toMatch(/► Code +\[\{dash\}\? +\]/);
  expect(textOf(field('abc', null))).not.toContain('►');
});

test('a long text scrolls to its cursor, in a box that keeps its width', () => {
  expect(textOf(field(LONG, 0))).toMatch(/\[start-{28}…\]/);
  expect(textOf(field(LONG, 60))).toMatch(/\[…-{32}…\]/);
  expect(textOf(field(LONG, LONG.length))).toMatch(/\[…-{29}end \]/);
});

test('typed words in a sentence are not taken for the name of a key', () => {
  const text = `{dash} for ${escapeBraces('{dash} {{quit}')}`;
  expect(textOf({ type: 'text', text, tone: 'plain' })).toContain('K for {dash} {{quit}');
});

test('wide text scrolls by whole characters, in a box of the same width', () => {
  const wide = `始${'中'.repeat(40)}終`;
  expect(textOf(field(wide, 0))).toMatch(/\[始中{15}… \]/);
  expect(textOf(field(wide, 30))).toMatch(/\[…中{16}…\]/);
  expect(textOf(field(wide, wide.length))).toMatch(/\[…中{15}終 \]/);
});
