import { describe, expect, it } from 'vitest';
import { NOUN_LOOKS, OPEN_GATE_LOOK } from './looks.ts';
import { BUILT_IN_NOUNS } from './nouns.ts';

const looks = [...Object.values(NOUN_LOOKS), OPEN_GATE_LOOK];

describe('the looks of Proofs', () => {
  it('cover every noun', () => {
    expect(Object.keys(NOUN_LOOKS).sort()).toEqual([...BUILT_IN_NOUNS].sort());
  });

  it.each(['unicode', 'ascii'])('fill a cell, and each have a unique shape, in %s', (glyphs) => {
    const shapes = looks.map(({ sprite }) => sprite[glyphs].join('\n'));
    for (const shape of shapes) expect(shape).toMatch(/^.{4}\n.{4}$/u);
    expect(new Set(shapes).size).toBe(looks.length);
  });

  it('have eight rows of eight pixels for large cells', () => {
    for (const { pixels } of looks) expect(`${pixels.join(' ')} `).toMatch(/^([#+.-]{8} ){8}$/);
  });
});
