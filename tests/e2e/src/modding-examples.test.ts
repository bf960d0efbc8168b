// The example packs and the samples on the modding page work as the page says.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOUN_SOUNDS } from '@void-gladiator/content/proofs';
import { ROOT, test } from '@void-gladiator/integration/testing';
import { normalizePack, playMoves } from '@void-gladiator/proof-core';
import { expect } from 'vitest';

const PAGE = readFileSync(join(ROOT, 'docs/modding.md'), 'utf8');
const samplesIn = (language) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${language}\\n([^\`]+)\`\`\``, 'g'))].map(([, text]) => text);
const [FIRST_PACK, LOOKS] = samplesIn('json');

const check = async (sandbox, ...args) =>
  JSON.parse((await sandbox.runPiped(['proofs', 'check', '--json', ...args])).stdout);

test.for([
  ['funfair.json', 4, []],
  ['switches.cjs', 1, ['--trust']],
])('the solver proves %s', async ([name, count, flags], { sandbox }) => {
  const { proven, levels } = await check(sandbox, ...flags, join(ROOT, 'docs/examples', name));
  expect(proven).toBe(true);
  expect(levels.map(({ recorded }) => recorded.shortest)).toEqual(Array(count).fill(true));
});

test('no proof of the Funfair can be won without the effects of its properties', async ({
  sandbox,
}) => {
  const pack = JSON.parse(readFileSync(join(ROOT, 'docs/examples/funfair.json'), 'utf8'));
  for (const [name, { color, explanation }] of Object.entries(pack.properties))
    pack.properties[name] = { color, explanation };
  const file = join(sandbox.tempFolder, 'inert.json');
  writeFileSync(file, JSON.stringify(pack));
  const { levels } = await check(sandbox, file);
  expect(levels.map(({ result }) => result)).toEqual(Array(4).fill('UNSOLVED'));
});

test('the first pack on the page is won by its solution, with the looks and each recipe added', () => {
  const pack = { ...JSON.parse(FIRST_PACK), ...JSON.parse(`{${LOOKS}}`) };
  const recipes = [...PAGE.matchAll(/^\| a .*\| `(".*})` +\|$/gm)].map(([, text]) => text);
  expect(recipes).toHaveLength(5);
  recipes.forEach((recipe, i) => {
    pack.properties[`p${i}`] = {
      color: 'red',
      explanation: 'A recipe.',
      ...JSON.parse(`{${recipe}}`),
    };
  });
  const [level] = normalizePack(pack).pack.levels;
  expect(playMoves(level, level.solution).won).toBe(true);
});

test('the fuse on the page destroys the player on the ninth turn', async ({ sandbox }) => {
  const file = join(sandbox.tempFolder, 'fuse.cjs');
  writeFileSync(file, samplesIn('js')[0]);
  writeFileSync(join(sandbox.tempFolder, 'rink.json'), FIRST_PACK);
  const run = async (moves) =>
    (await sandbox.runPiped(['proofs', 'run', '--trust', file, '--moves', moves])).stdout;
  expect(await run('w'.repeat(8))).toMatch(/not won.*Turns left: 1/s);
  expect(await run('w'.repeat(9))).toContain('nothing is YOU');
});

test('the page lists every sound', () => {
  expect(PAGE).toContain(`\`${Object.keys(NOUN_SOUNDS).join(' ')}\``);
});
