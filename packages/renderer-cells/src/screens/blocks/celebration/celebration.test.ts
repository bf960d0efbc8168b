import { CELEBRATION_TICKS } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { lineWidth } from '../../styled-line.ts';
import { layOutCelebration } from './celebration.ts';

const SPACE = { width: 80, height: 23, colors: 'truecolor', ascii: false, isAnimated: true };

function layOut({ count = 6, ...fields }, space) {
  const proofs = Array.from({ length: count }, (_, index) => ({
    title: `The long title of proof ${index}`.slice(-21),
    progress: index === 0 ? 'solved' : 'shortest',
  }));
  const feat = { name: 'Porter', reward: 'New trim: Rose' };
  const block = {
    caption: 'DONE',
    title: 'Thin Ice',
    color: null,
    proofs,
    summary: 'All solved',
    feat,
  };
  return layOutCelebration({ ...block, ageTicks: 60, ...fields }, { ...SPACE, ...space });
}

const textOf = (lines) => lines.map((line) => line.map(({ text }) => text).join('')).join('\n');

test.each([
  ['Primer', 18],
  ['Crates and Gates', 21],
  ['氷の国 2', 1],
  ['W'.repeat(60), 200],
])('%s, with %i proofs, fits in 80×24 with every star and its feat', (title, count) => {
  const lines = layOut({ title, count });
  expect(lines.map(lineWidth)).toEqual(Array(23).fill(80));
  expect(textOf(lines)).toMatch(/DONE[^]*●[^]*All solved[^]*Porter · New trim: Rose/);
  expect(textOf(lines).split('★')).toHaveLength(count);
});

test('a name that block letters cannot spell is shown as text', () => {
  expect(textOf(layOut({ title: 'Café 2' }))).toContain('CAFÉ 2');
  expect(textOf(layOut({}, { ascii: true }))).toContain('THIN ICE');
});

test('the fireworks move, and reduced motion shows only how they end', () => {
  expect(layOut({ ageTicks: 70 })).not.toEqual(layOut({ ageTicks: 75 }));
  for (const ageTicks of [0, 70])
    expect(layOut({ ageTicks }, { isAnimated: false })).toEqual(
      layOut({ ageTicks: CELEBRATION_TICKS }),
    );
});
