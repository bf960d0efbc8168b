import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createAutopilot } from '@void-gladiator/autopilot';
import { createDailyRunOptions, DEFAULT_RUN, LOOKS } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { createReplayRecorder, generateRunFile, parseRunText } from '@void-gladiator/replay';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../testing/temp-folder.ts';
import { buildLeaderboard } from './build-leaderboard.ts';

const TODAY = '2026-03-02';
const SAND = { ...DEFAULT_RUN, seed: 'sand' };
const DAILY = createDailyRunOptions(TODAY);

/** Records a bot's sitting, which is true to its start, whatever that is. */
function record(options, ticks, { checkpoint = null, speed, rulesId = RULES_ID } = {}) {
  let text = '';
  const write = (line) => (text += line);
  const recorder = createReplayRecorder({
    start: { options, checkpoint },
    rulesId,
    looks: LOOKS,
    write,
  });
  const match = createMatch(options, checkpoint);
  const bot = createAutopilot('expert', 'leaderboard');
  for (let tick = 0; tick < ticks; tick++) {
    const arena = { view: match.view(), localPlayer: 0, showing: 'live' };
    const { actions } = bot.poll('fight', { arena, screen: null });
    const commands = actions.map((action) => ({ ...action, player: 0 }));
    match.advance(commands);
    recorder.tick(commands, match, speed);
  }
  recorder.end(match.summary());
  return { text, score: match.summary().score, checkpoint: match.checkpoint() };
}

function exported(player, ...recordings) {
  const sittings = recordings.flatMap(({ text }) => parseRunText(text).sittings);
  return Buffer.concat([...generateRunFile({ player, sittings })].map(({ bytes }) => bytes));
}

function rank(files) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return buildLeaderboard(folder, TODAY, () => {});
}

const listPlaces = ({ runs }) => runs.map(({ place, player }) => `${place} ${player}`);
const listReasons = ({ unranked }) => unranked.map(({ files, reason }) => `${files} ${reason}`);

const LOW = record(SAND, 200);
const HIGH = record(SAND, 400);
const FIRST = record(SAND, 1200);
const SECOND = record(SAND, 100, { checkpoint: FIRST.checkpoint });

test('runs of one seed are ranked by score, and equal scores share a place', () => {
  const { tables, unranked } = rank({
    'a.vgr': exported('Low', LOW),
    'b.VGR': exported('High', HIGH),
    'friend/c.vgr': exported('Also high', record(SAND, 401)),
  });
  expect(unranked).toEqual([]);
  expect(tables.map(listPlaces)).toEqual([['1 High', '1 Also high', '3 Low']]);
  expect(tables[0].runs[0]).toMatchObject({ score: HIGH.score, slowed: false, continued: false });
});

test('each difference in the options makes another table, and the newest Daily is first', () => {
  const variants = [
    SAND,
    { ...SAND, seed: 'Sand' },
    { ...SAND, mode: 'blitz' },
    { ...SAND, difficulty: 'recruit' },
    { ...SAND, gladiators: ['thraex'] },
    { ...SAND, rank: 1 },
    { ...SAND, lockedCards: ['wager'] },
    { ...SAND, names: ['Host'] },
    { ...DAILY, mode: 'campaign' },
    createDailyRunOptions('2026-03-01'),
    DAILY,
  ];
  const { tables } = rank(
    Object.fromEntries(
      variants.map((options, i) => [`${i}.vgr`, exported('A', record(options, 2))]),
    ),
  );
  expect(tables).toHaveLength(variants.length);
  expect(tables.slice(0, 3).map(({ day }) => day)).toEqual([TODAY, '2026-03-01', null]);
});

test('slowed and continued runs are ranked, and marked', () => {
  expect(FIRST.checkpoint.wave).toBeGreaterThan(1);
  const { tables } = rank({
    'a.vgr': exported('Slow', record(SAND, 200, { speed: 70 })),
    'b.vgr': exported('Twice', FIRST, SECOND),
  });
  expect(tables[0].runs).toMatchObject([
    { player: 'Twice', score: SECOND.score, slowed: false, continued: true, sittings: 2 },
    { player: 'Slow', slowed: true, continued: false },
  ]);
});

test('the stored files of a continued run count as one run, whatever they are called', () => {
  const { tables, unranked } = rank({
    'z.vgr': gzipSync(FIRST.text),
    'a.vgr': gzipSync(SECOND.text),
  });
  expect(unranked).toEqual([]);
  expect(tables[0].runs).toMatchObject([{ files: ['z.vgr', 'a.vgr'], score: SECOND.score }]);
});

test('a run that was left before its first tick counts, as continued', () => {
  const checkpoint = createMatch(SAND).checkpoint();
  const { tables } = rank({ 'a.vgr': exported('A', record(SAND, 200, { checkpoint })) });
  expect(tables[0].runs).toMatchObject([{ score: LOW.score, continued: true }]);
});

test.for([
  ['a/1.vgr', 'b/1.vgr', 'b/2.vgr'],
  [1, 2, 2].map((run, file) => `${file}_0000000${run}-0-0-0-0_7.vgr`),
])('the stored files of two friends with equal saves are not mixed (%#)', (names) => {
  const [first, second] = [record(SAND, 5), record(SAND, 6)];
  expect(first.checkpoint).toEqual(second.checkpoint);
  const texts = [first, second, record(SAND, 200, second)].map(({ text }) => text);
  const { tables } = rank(Object.fromEntries(names.map((name, i) => [name, texts[i]])));
  expect(tables[0].runs.map(({ files }) => files)).toEqual([names.slice(1), [names[0]]]);
});

test('a run that was exported before and after it was continued has one place, at its best', () => {
  const board = rank({ 'a.vgr': exported('A', FIRST), 'b.vgr': exported('A', FIRST, SECOND) });
  expect(board.tables[0].runs).toMatchObject([{ score: Math.max(FIRST.score, SECOND.score) }]);
  expect(board.unranked).toMatchObject([{ reason: 'copy' }]);
});

describe('never ranked:', () => {
  const edit = ({ text }, from, to) => {
    expect(text.replace(from, to) === text).toBe(false);
    return { text: text.replace(from, to) };
  };
  const { tally } = FIRST.checkpoint;
  const richer = { ...FIRST.checkpoint, tally: { ...tally, score: tally.score + 10 } };
  const madeUp = record(SAND, 10, { checkpoint: richer });
  const otherGladiator = DAILY.gladiators[0] === 'murmillo' ? 'thraex' : 'murmillo';

  test.for([
    ['an edited score', () => [edit(HIGH, /(\["e",.*"score":)/, '$19')], 'mismatch'],
    ['an edited seed', () => [edit(HIGH, '"seed":"sand"', '"seed":"dust"')], 'mismatch'],
    ['an edited command', () => [edit(HIGH, '"direction":"up"', '"direction":"left"')], 'mismatch'],
    [
      'an edited first sitting',
      () => [edit(FIRST, /(\["e",.*"kills":)/, '$19'), SECOND],
      'mismatch',
    ],
    [
      'practice with its mark removed',
      () => [edit(record({ ...SAND, rank: 1, practice: true }, 9), ',"practice":true', '')],
      'mismatch',
    ],
    [
      'a slowed run with its speed removed',
      () => [
        edit(edit(record(SAND, 9, { speed: 70 }), /,70\]$/m, ']'), '"slowedEarlier":false,', ''),
      ],
      'no_speed',
    ],
    ['a run with its end cut off', () => [edit(HIGH, /\["e",.*/, '')], 'incomplete'],
    [
      'a Daily on Recruit',
      () => [record({ ...DAILY, difficulty: 'recruit' }, 9)],
      'impossible_start',
    ],
    [
      'a Daily with another gladiator',
      () => [record({ ...DAILY, gladiators: [otherGladiator] }, 9)],
      'impossible_start',
    ],
    [
      'a Daily with a chosen seed',
      () => [record({ ...DAILY, seed: 'easy' }, 9)],
      'impossible_start',
    ],
    ['tomorrow’s Daily', () => [record(createDailyRunOptions('2026-03-03'), 9)], 'future_day'],
    ['a made-up checkpoint by itself', () => [madeUp], 'missing_sittings'],
    ['a made-up checkpoint after a true sitting', () => [FIRST, madeUp], 'not_joined'],
    ['a true checkpoint without its first sitting', () => [SECOND], 'missing_sittings'],
    ['a later start', () => [record({ ...SAND, firstWave: 5 }, 9)], 'practice'],
    [
      'a rank that was not open',
      () => [record({ ...SAND, rank: 1, practice: true }, 9)],
      'practice',
    ],
    ['Training', () => [record({ ...SAND, mode: 'training' }, 9)], 'practice'],
    ['a run under other rules', () => [record(SAND, 9, { rulesId: 'other' })], 'other_rules'],
  ])('%s', ([, recordings, reason]) => {
    expect(rank({ 'run.vgr': exported('Cheat', ...recordings()) })).toMatchObject({
      tables: [],
      unranked: [{ player: 'Cheat', files: ['run.vgr'], reason, message: expect.any(String) }],
    });
  });

  test('a made-up checkpoint in a file beside a true sitting', () => {
    const board = rank({ '1.vgr': gzipSync(FIRST.text), '2.vgr': gzipSync(madeUp.text) });
    expect(board.tables[0].runs).toMatchObject([{ files: ['1.vgr'], score: FIRST.score }]);
    expect(listReasons(board)).toEqual(['2.vgr missing_sittings']);
  });
});

test('a copy is ranked once, and the same fight under two names is marked', () => {
  const board = rank({
    'a.vgr': gzipSync(HIGH.text),
    'b.vgr': exported('One', HIGH),
    'b (1).vgr': exported('One', HIGH),
    'c.vgr': exported('Two', HIGH),
    'd.vgr': exported('Two', LOW),
  });
  expect(board.tables[0].runs.map(({ identical }) => identical)).toEqual([true, true, false]);
  expect(board.unranked.map(({ reason }) => reason)).toEqual(['copy', 'copy']);
});

test('files that cannot be read are listed, and do not stop the others', () => {
  const board = rank({
    'empty.vgr': '',
    'good.vgr': exported('A', LOW),
    'half.vgr': exported('A', HIGH).subarray(0, 60),
    'photo.vgr': 'GIF89a',
    'notes.txt': 'hello',
    '._good.vgr': 'from macOS',
    '.stversions/old.vgr': 'from a sync program',
  });
  expect(board.tables.map(listPlaces)).toEqual([['1 A']]);
  expect(listReasons(board)).toEqual([
    'empty.vgr unreadable',
    'half.vgr unreadable',
    'photo.vgr unreadable',
  ]);
  expect(board.ignored).toEqual(['notes.txt']);
});

test('a folder with too many replays is refused before any is read', () => {
  const files = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`${i}.vgr`, '']));
  expect(() => rank(files)).toThrow('the limit is 1000');
});
