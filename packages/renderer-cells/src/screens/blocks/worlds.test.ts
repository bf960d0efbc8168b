import { expect, test } from 'vitest';
import { paintTestScreen } from '../testing/screens.ts';

const aProof = (index, fields) => ({
  id: `proof:${index}`,
  title: `Proof ${index + 1}`,
  progress: 'unsolved',
  isHalfDone: false,
  bestMoves: null,
  shortestMoves: 9,
  ...fields,
});

/** The first world is open. */
function paintIndex(worldCount, proofs, selected = 0) {
  const worlds = Array.from({ length: worldCount }, (_, index) => ({
    id: `world:${index}`,
    title: `World ${index + 1}`,
    color: null,
    progress: index === 0 ? proofs.map(({ progress }) => progress) : Array(6).fill('solved'),
    proofs: index === 0 ? proofs : [],
  }));
  const blocks = [
    { type: 'sentence', words: [{ text: 'RULE', color: 0 }] },
    { type: 'worlds', worlds, selected: `proof:${selected}` },
    { type: 'gap' },
    { type: 'line', text: 'The summary', tone: 'dim' },
  ];
  const { rows, regions } = paintTestScreen({ layout: 'page', title: '', blocks, hints: [] });
  return { text: rows.join('\n'), ids: regions.map(({ id }) => id) };
}

const listProofs = (count) => Array.from({ length: count }, (_, index) => aProof(index));

test('at 80×24, eight worlds and eighteen proofs are all in sight', () => {
  const { text, ids } = paintIndex(8, listProofs(18));
  expect(new Set(ids).size).toBe(8 + 18);
  expect(text).toMatch(/» WORLD 1[^]*WORLD 8[^]*18\. Proof 18[^]*The summary/);
});

test('longer lists turn by pages, and keep the selected proof and its world in sight', () => {
  const { text } = paintIndex(30, listProofs(200), 150);
  expect(text).toMatch(/» WORLD 1 +0\/200/);
  expect(text).toMatch(/► · 151\. Proof 151/);
  expect(text).toContain('The summary');
});

test('a proof shows that it is half done, or was won only with a hint', () => {
  const { text } = paintIndex(1, [
    aProof(0, { progress: 'started', isHalfDone: true }),
    aProof(1, { progress: 'solved' }),
    aProof(2, { progress: 'shortest', isHalfDone: true, bestMoves: 9 }),
  ]);
  expect(text).toMatch(/◐ 1\. Proof 1 +– +9/);
  expect(text).toMatch(/● 2\. Proof 2 +hinted +9/);
  expect(text).toMatch(/★ 3\. Proof 3 ◐ +9 +9/);
});
