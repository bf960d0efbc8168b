import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { generateRunFile, parseRunFile } from '@void-gladiator/replay';
import { formatNumber } from '@void-gladiator/ui';
import { expect, test } from 'vitest';
import { generatePage } from './generate-page.ts';

const PLAYER = { script: 'play("$&")', style: 'main{}', licences: 'By <a@example.com> -->' };

function readSitting(name) {
  const bytes = readFileSync(new URL(`../../../replay/fixtures/${name}`, import.meta.url));
  return parseRunFile({ name, bytes }).sittings[0];
}

const SITTINGS = ['v1.jsonl.gz', 'v2-continued.vgr'].map(readSitting);
const createRun = (player) => ({ player, sittings: SITTINGS, isCutShort: false });
const joinBytes = (steps) => Buffer.concat([...steps].map(({ bytes }) => bytes));
const createPage = (player) => joinBytes(generatePage(createRun(player), PLAYER)).toString();
const readTitle = (page) => page.match(/<title>(.*)<\/title>/s)[1];

// The names give files of different lengths, so that some steps end inside a group of base 64.
test.for([null, 'A', 'Ada', 'Zoë Z.'])('the page of %s holds the run’s file in base 64', (name) => {
  const [, embedded] = createPage(name).match(/<script id="replay"[^>]*>(.*)<\/script>/);
  expect(embedded).toBe(joinBytes(generateRunFile(createRun(name))).toString('base64'));
});

test('the replay is written in several steps, and progress rises from 0 to 1', () => {
  const progress = [...generatePage(createRun('Ada'), PLAYER)].map((step) => step.progress);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  expect(new Set(progress).size).toBeGreaterThan(3);
});

test('the title has the name, and the score and wave of the last sitting', () => {
  const { score, wave } = SITTINGS[1].summary;
  const result = `${formatNumber(score)} points, wave ${wave} · Void Gladiator`;
  expect(readTitle(createPage(null))).toBe(result);
  expect(readTitle(createPage('Ada'))).toBe(`Ada: ${result}`);
});

test.for(['</title><b>', '</script>', '<!--', `"'$&$1`, '\x1b[2J\0\r'])(
  'the name %j adds no markup and no control character',
  (name) => {
    const listMarkup = (page) => page.match(/<[^>]*>|["'\p{Cc}]/gu);
    expect(listMarkup(createPage(name))).toEqual(listMarkup(createPage('Ada')));
  },
);

test('the policy allows only the script and the style that the page holds', () => {
  const page = createPage('Ada');
  const hashOf = (tag) =>
    createHash('sha256')
      .update(page.match(new RegExp(`<${tag}>(.*?)</${tag}>`))[1])
      .digest('base64');
  expect(page).toContain(`<script>${PLAYER.script}</script>`);
  expect(page).toContain(
    `default-src 'none'; script-src 'sha256-${hashOf('script')}'; style-src 'sha256-${hashOf('style')}';`,
  );
});

test('the page has the licences as text', () => {
  expect(createPage('Ada')).toContain('By &#60;a@example.com&#62; --&#62;');
});
