import { expect, test } from 'vitest';
import { THEME } from '../../canvas/theme.ts';
import { layOutPasteable } from './pasteable.ts';

const BLOCK = {
  text: { unicode: 'Waves\n🟩🟨🔴' },
  legend: [{ unicode: '🟨 hurt' }],
  status: [],
};

const listSpans = (colors) => layOutPasteable(BLOCK, { width: 20, height: 9, colors }).flat();

test('marks are drawn as coloured shapes, which need no emoji font', () => {
  const shapes = listSpans('truecolor').filter(({ text }) => /[^ -~]/.test(text));
  expect(shapes.map(({ text, style }) => [text, style.fg])).toEqual([
    ['■ ', THEME.good],
    ['■ ', THEME.gold],
    ['● ', THEME.danger],
    ['■ ', THEME.gold],
  ]);
  expect(shapes[0].style.bg).toBe(THEME.void);
});

test('without colour the emoji stay, since the shapes would all look alike', () => {
  expect(listSpans('none').map(({ text }) => text)).toContain('🟩🟨🔴');
});
