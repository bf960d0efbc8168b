import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { hashJson } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import { REPLAY_LIMITS } from './format.ts';
import { parseReplayFile, parseReplayText } from './parse-replay.ts';
import { ReplayError } from './replay-error.ts';

// A bot's fight with the first boss. Never regenerate this file: it represents the replays that
// players have kept.
const TEXT = gunzipSync(
  readFileSync(new URL('../fixtures/v1.jsonl.gz', import.meta.url)),
).toString();
const LINES = TEXT.trim().split('\n');

const hashViews = (replay) =>
  Array.from({ length: replay.length }, (_, index) => hashJson(replay.viewAt(index)));
const HASHES = hashViews(parseReplayText(TEXT));

const findFrameLine = (index) =>
  LINES.flatMap((line, at) => (/^\["[sd]"/.test(line) ? [at] : []))[index];
const withLine = (at, line) => LINES.with(at, line).join('\n');

describe('a version 1 replay', () => {
  test('plays as it did when it was recorded', () => {
    const replay = parseReplayText(TEXT);
    expect(replay).toMatchObject({ length: 1296, isComplete: true, summary: { score: 26500 } });
    expect(replay.viewAt(53).hud.champion.name).toBe('The Colossus');
    expect(replay.viewAt(1276).players[0].offer.cards).toHaveLength(3);
    expect(replay.marks).toEqual([
      { kind: 'wave', index: 0, wave: 10 },
      { kind: 'wave', index: 1278, wave: 11 },
    ]);
    expect(hashJson(HASHES)).toBe('fb457a10');
  });

  test('shows the same frame after a seek as in sequence', () => {
    const replay = parseReplayText(TEXT);
    for (const index of [449, 450, 448, 0, 151, 299, 299, 300, 1])
      expect(hashJson(replay.viewAt(index))).toBe(HASHES[index]);
    expect(hashJson(replay.viewAt(-5))).toBe(HASHES[0]);
    expect(hashJson(replay.viewAt(1e9))).toBe(HASHES.at(-1));
  });

  test('is the same with a byte-order mark, CRLF and blank lines', () => {
    const replay = parseReplayText('\uFEFF' + TEXT.replaceAll('\n', '\r\n\r\n'));
    expect(hashViews(replay)).toEqual(HASHES);
    expect(replay.isComplete).toBe(true);
  });
});

test('a version 2 replay plays as it did when it was recorded', () => {
  const bytes = readFileSync(new URL('../fixtures/v2-continued.vgr', import.meta.url));
  const replay = parseReplayFile({ name: 'v2', bytes });
  expect(replay.header.version).toBe(2);
  expect(replay.viewAt(0).players[0].offer.shop).toHaveLength(4);
  expect(replay.viewAt(100).allies.length).toBeGreaterThan(0);
  expect(hashJson(hashViews(replay))).toBe('d7500801');
});

describe('a damaged replay', () => {
  test.for([1, 149, 150, 151, 400])('cut inside frame %i plays up to it', (index) => {
    const replay = parseReplayText(
      LINES.slice(0, findFrameLine(index) + 1)
        .join('\n')
        .slice(0, -3),
    );
    expect(replay).toMatchObject({ length: index, isComplete: false, summary: null });
    expect(hashViews(replay)).toEqual(HASHES.slice(0, index));
  });

  test.for([
    [200, 'garbage'],
    [200, '["d",[oops'],
    [200, '["d",[[],["999A"],0,0,0,0,0,0,0]]'],
    [150, '["s",[]]'],
  ])('with frame %i damaged as %s ends there', ([index, line]) => {
    const replay = parseReplayText(withLine(findFrameLine(index), line));
    expect(hashJson(replay.viewAt(250))).toBe(HASHES[index - 1]);
    expect(replay).toMatchObject({ length: index, isComplete: false, summary: null });
    expect(replay.marks.filter((mark) => mark.index >= index)).toEqual([]);
  });

  test.for([
    ['nothing', () => '', 'not a Void Gladiator replay'],
    ['other JSON', () => '{"version":1}', 'not a Void Gladiator replay'],
    ['half a header', () => TEXT.slice(0, 500), 'its first line cannot be read'],
    ['no frames', () => LINES[0], 'before its first frame'],
    ['a newer format', () => TEXT.replace('"version":1', '"version":4'), 'newer release (format 4'],
    ['bad looks', () => TEXT.replace('"glow":', '"glow":99999'), 'its "looks"'],
    ['an escape in its rules id', () => TEXT.replace('"rulesId":"', '$&\\u001b'), 'its "rulesId"'],
    ['too many bytes', () => ' '.repeat(REPLAY_LIMITS.bytes + 1), 'limit of 128 MB'],
    [
      'too many frames',
      () => LINES[0] + ('\n["s",' + '\n["d",'.repeat(149)).repeat(REPLAY_LIMITS.frames / 150 + 1),
      'limit of 432000 ticks',
    ],
  ])('with %s is refused in plain words', ([, text, message]) => {
    expect(() => parseReplayText(text())).toThrow(message);
  });
});

test.for([
  [gzipSync(TEXT).subarray(0, 10), 'run.vgr is cut short at its start.'],
  [gzipSync('hello'), 'run.vgr: This is not a Void Gladiator replay.'],
])('the error for a file that cannot be watched names the file (%#)', ([bytes, message]) => {
  expect(() => parseReplayFile({ name: 'run.vgr', bytes })).toThrow(new ReplayError(message));
});
