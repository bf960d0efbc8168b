import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createRunSource } from '../playback/replay-source.ts';
import { generateRunFile } from './generate-run-file.ts';
import { parseRunFile, parseRunText } from './parse-run-file.ts';

const readFixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const openFixture = (name) => parseRunFile({ name, bytes: readFixture(name) });
const toBytes = (run) => Buffer.concat([...generateRunFile(run)].map(({ bytes }) => bytes));
const toText = (run) => gunzipSync(toBytes(run)).toString();

const describeSittings = ({ sittings }) =>
  sittings.map(({ header, length, summary, viewAt }) => [
    header,
    length,
    summary,
    viewAt(Infinity),
  ]);

const SITTINGS = ['v1.jsonl.gz', 'v2-continued.vgr'].map((name) => openFixture(name).sittings[0]);
const RUN = { player: 'Zoë', sittings: SITTINGS, isCutShort: false };
const TEXT = toText(RUN);

test('a stored file is a run of one sitting, with no name', () => {
  expect(openFixture('v2-continued.vgr')).toMatchObject({ player: null, sittings: [{}] });
});

test('an exported run keeps its name and each sitting, in the version that it was recorded in', () => {
  const run = parseRunFile({ name: 'run', bytes: toBytes(RUN) });
  expect(run).toMatchObject({ player: 'Zoë', isCutShort: false });
  expect(describeSittings(run)).toEqual(describeSittings(RUN));
  expect(createRunSource(run).length()).toBe(SITTINGS[0].length + SITTINGS[1].length);
  expect(toText(run)).toBe(TEXT);
});

test('an export’s progress rises to 1', () => {
  const progress = [...generateRunFile(RUN)].map((step) => step.progress);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test('a byte order mark, CRLF and blank lines change nothing', () => {
  const run = parseRunText(`\uFEFF\r\n${TEXT.replaceAll('\n', '\r\n\r\n')}`);
  expect(run.player).toBe('Zoë');
  expect(describeSittings(run)).toEqual(describeSittings(RUN));
});

test('a sitting that stops in the middle of a line does not spoil the next', () => {
  const { text } = SITTINGS[0];
  const [killed] = parseRunText(text.slice(0, text.lastIndexOf('["d"') + 7)).sittings;
  const run = parseRunText(toText({ ...RUN, sittings: [killed, SITTINGS[1]] }));
  expect(run.sittings.map(({ isComplete }) => isComplete)).toEqual([false, true]);
});

test('a file that ends between two sittings is cut short', () => {
  const run = parseRunText(TEXT.slice(0, TEXT.lastIndexOf('\n{')));
  expect(run).toMatchObject({ sittings: [{ isComplete: true }], isCutShort: true });
  expect(createRunSource(run).isComplete()).toBe(false);
  expect(parseRunText(toText(run)).isCutShort).toBe(true);
});

test.for([
  ['\x1b[2J\x9bhi\n', '[2J hi'],
  ['x'.repeat(5000), 'x'.repeat(12)],
  ['  ', null],
])('a name is cut to what a player can type (%#)', ([player, expected]) => {
  expect(parseRunText(toText({ ...RUN, player })).player).toBe(expected);
});

describe('is refused in plain words:', () => {
  test.for([
    ['no sittings', TEXT.replace('"sittings":2', '"sittings":0'), 'damaged'],
    ['too many sittings', TEXT.replace('"sittings":2', '"sittings":501'), 'damaged'],
    ['a name that is not text', TEXT.replace('"Zoë"', '{}'), 'damaged'],
    ['its first line alone', TEXT.slice(0, TEXT.indexOf('\n') + 1), 'cut short'],
    ['a newer version', TEXT.replace('"version":3', '"version":4'), 'newer release'],
  ])('a file with %s', ([, text, message]) => {
    expect(() => parseRunText(text)).toThrow(message);
  });

  test('a run that would not fit in a file', () => {
    expect(() => toBytes({ ...RUN, sittings: Array(501).fill(SITTINGS[0]) })).toThrow('too long');
  });
});

// This file was made by `export`, and is never regenerated.
test('the exported run of version 3 plays to its end', () => {
  const run = openFixture('v3-exported.vgr');
  expect(run).toMatchObject({ player: 'Bot', isCutShort: false });
  expect(run.sittings).toHaveLength(2);
  expect(createRunSource(run).viewAt(Infinity).hud.score).toBe(run.sittings[1].summary.score);
});
