import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { aRun } from './testing/runs.ts';
import { open, scratchFolder } from './testing/scratch.ts';

const TIMING = { delayMs: 500, intervalMs: 33 };
const TIMING_FILE = 'repeat-timing.json';
const RUN_FILE = 'runs/0000000001-aa.json';
const ids = (store) => store.records().recent.map((run) => run.id);

function folderWith(path, content, folder = scratchFolder()) {
  mkdirSync(join(folder, 'runs'), { recursive: true });
  writeFileSync(join(folder, path), content);
  return folder;
}

describe('records', () => {
  test('a first launch has none, and nothing to report', () => {
    const { store, notices } = open(join(scratchFolder(), 'new'));
    expect(store.records()).toEqual({ bests: [], recent: [] });
    expect(store.repeatTiming()).toBeNull();
    expect(notices).toEqual([]);
  });

  test('score and wave are separate bests, and a tie beats neither', () => {
    const { store } = open();
    expect(store.addRun(aRun('a'))).toEqual({ bestScore: true, bestWave: true });
    expect(store.addRun(aRun('b'))).toEqual({ bestScore: false, bestWave: false });
    expect(store.addRun(aRun('c', { wave: 3 }))).toEqual({ bestScore: false, bestWave: true });
    expect(store.records().bests).toMatchObject([{ scoreRun: 'a', wave: 3, waveRun: 'c' }]);
  });

  test.each(['mode', 'difficulty', 'gladiator'])('each %s has bests of its own', (field) => {
    const { store } = open();
    store.addRun(aRun('a'));
    expect(store.addRun(aRun('b', { [field]: 'other', score: 1 })).bestScore).toBe(true);
  });

  test('a slowed run does not displace a best set at full speed', () => {
    const { store } = open();
    store.addRun(aRun('a'));
    store.addRun(aRun('b', { slowed: true, score: 900 }));
    expect(store.records().bests).toMatchObject([
      { slowed: false, score: 100 },
      { slowed: true, score: 900 },
    ]);
  });

  test('a run stored again replaces its line', () => {
    const { store } = open();
    store.addRun(aRun('a', { outcome: 'quit' }));
    store.addRun(aRun('b'));
    const finished = aRun('a', { score: 900 });
    expect(store.addRun(finished)).toEqual({ bestScore: true, bestWave: true });
    expect(store.records().recent).toEqual([finished, aRun('b')]);
  });

  test('only the last 50 runs and the holders of bests are kept', () => {
    const { store, folder } = open();
    for (let i = 0; i < 60; i++) store.addRun(aRun(`${i}`, { score: 100 - i }));
    const later = open(folder).store;
    expect(ids(later)).toEqual(Array.from({ length: 50 }, (_, i) => `${59 - i}`));
    expect(later.records().bests).toMatchObject([{ score: 100, scoreRun: '0' }]);
    expect(readdirSync(join(folder, 'runs'))).toHaveLength(51);
  });
});

describe('files', () => {
  test('version 1 opens whole', () => {
    const folder = scratchFolder();
    cpSync(join(import.meta.dirname, '../fixtures/v1'), folder, { recursive: true });
    const { store, notices } = open(folder);
    expect(store.records().recent).toEqual([
      aRun('second', { outcome: 'won', score: 5200, killedBy: null }),
      aRun('first'),
    ]);
    expect(store.repeatTiming()).toEqual(TIMING);
    expect(notices).toEqual([]);
  });

  test('a BOM and CRLF make no difference', () => {
    const text = JSON.stringify({ version: 1, ...TIMING }, null, 2).replaceAll('\n', '\r\n');
    expect(open(folderWith(TIMING_FILE, `\ufeff${text}\r\n`)).store.repeatTiming()).toEqual(TIMING);
  });

  test('stored text cannot carry an escape sequence', () => {
    const text = JSON.stringify({ version: 1, ...aRun('a', { seed: '\x1b[2J\x9b' }) });
    expect(open(folderWith(RUN_FILE, text)).store.records().recent[0].seed).toBe(' [2J ');
  });

  describe.each([TIMING_FILE, RUN_FILE])('%s', (path) => {
    function playWith(content, folder) {
      const game = open(folderWith(path, content, folder));
      game.store.saveRepeatTiming(TIMING);
      game.store.addRun(aRun('a'));
      expect(game.store.repeatTiming()).toEqual(TIMING);
      expect(ids(game.store)).toEqual(['a']);
      expect(game.notices).toHaveLength(1);
      return { folder: game.folder, notice: game.notices[0] };
    }

    test('is set aside when damaged, each time under a new name', () => {
      const folder = scratchFolder();
      const contents = ['', '{"version": 1, "del', 'null', '{"version": 1}'];
      const asides = contents.map((text) => playWith(text, folder).notice.split('aside as ')[1]);
      expect(asides.map((file) => readFileSync(file, 'utf8'))).toEqual(contents);
      expect(open(folder).store.repeatTiming()).toEqual(TIMING);
    });

    test.each([
      ['from a newer release', '{"version": 2}', 'newer release'],
      ['too large', ' '.repeat(1024 * 1024 + 1), 'over the limit of 1 MiB'],
    ])('is left untouched when %s', (_, content, cause) => {
      const { folder, notice } = playWith(content);
      expect(notice).toContain(cause);
      expect(readFileSync(join(folder, path), 'utf8')).toBe(content);
    });
  });

  test('an unusable folder gives one notice, and runs wait in memory until it mends', () => {
    const obstacle = join(folderWith('file', ''), 'file');
    const { store, notices, folder } = open(join(obstacle, 'data'));
    store.saveRepeatTiming(TIMING);
    expect(store.addRun(aRun('a')).bestScore).toBe(true);
    store.addRun(aRun('b'));
    expect(ids(store)).toEqual(['b', 'a']);
    expect(store.replays.list()).toEqual([]);
    expect(notices).toEqual([expect.stringContaining(`Cannot keep data in ${folder}`)]);
    rmSync(obstacle);
    store.addRun(aRun('c'));
    expect(ids(open(folder).store)).toEqual(['c', 'b', 'a']);
  });
});
