import { gzipSync } from 'node:zlib';
import { whyStartIsImpossible } from '@void-gladiator/client';
import { DEFAULT_RUN, getEnemyKind, LOOKS } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { formatVerdict, parseReplayText, verifyReplay } from '@void-gladiator/replay';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordBotRun } from './testing/record-bot-run.ts';

/** The target for a whole run. A late wave alone costs more: a mastered build fills it with shots. */
const MAX_BYTES_PER_MINUTE = 300_000;

const gzippedBytesPerMinute = (text, views) =>
  (gzipSync(text).length / views.length) * TICKS_PER_SECOND * 60;

function expectFrames(text, views) {
  const replay = parseReplayText(text);
  expect(replay.length).toBe(views.length);
  views.forEach((view, index) => expect(JSON.stringify(replay.viewAt(index))).toBe(view));
}

const verify = (text, rulesId = RULES_ID) =>
  verifyReplay(parseReplayText(text), { rulesId, createMatch, whyStartIsImpossible });

const RUN = recordBotRun({}, 900);

/** Returns the text of `RUN` after `change` has edited its parsed lines. Tick 1 is `frames[0]`. */
function editReplay(change) {
  const lines = RUN.text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  change({ lines, frames: lines.filter((line) => line[0] === 's' || line[0] === 'd') });
  return lines.map((line) => JSON.stringify(line)).join('\n');
}

describe('a real run', () => {
  const party = { gladiators: Array(4).fill(DEFAULT_RUN.gladiators[0]), names: [...'ABCD'] };

  test.for([
    ['wave 24', { firstWave: 24 }, 650_000],
    ['wave 28', { firstWave: 28 }, 900_000],
    ['the last boss with four players', { firstWave: 30, ...party }, 450_000],
    ['Blitz', { mode: 'blitz' }, MAX_BYTES_PER_MINUTE],
  ])('of %s plays back tick for tick, verifies, and is small', ([, changes, maxBytesPerMinute]) => {
    const { text, views, match } = recordBotRun(changes, 750);
    expectFrames(text, views);
    expect(verify(text)).toEqual({
      type: 'verified',
      ticks: views.length,
      fromWave: null,
      fromScore: null,
      migrated: false,
      slowed: false,
      speed: { lowest: 100, slowedTicks: 0, slowedEarlier: false },
      summary: match.summary(),
    });
    expect(gzippedBytesPerMinute(text, views)).toBeLessThan(maxBytesPerMinute);
    expect(text.length / (views.length / TICKS_PER_SECOND)).toBeLessThan(50_000);
  });

  test('from wave 1 to the last act, with Flame mastered, is small', { timeout: 300_000 }, () => {
    const { text, views, match } = recordBotRun({}, 60_000, { school: 'flame' });
    expect(match.summary().wave).toBeGreaterThan(20);
    expect(match.summary().masteries).toContain('flame');
    expect(gzippedBytesPerMinute(text, views)).toBeLessThan(MAX_BYTES_PER_MINUTE);
  });

  test('keeps the looks that it was played with', () => {
    expect(parseReplayText(RUN.text).header.looks).toEqual(LOOKS);
  });

  test("still plays frame for frame after an enemy's speed changes, and verify says why it cannot check it", () => {
    const { move } = getEnemyKind('mite').phases[0].steps[0];
    move.unitsPerSecond *= 2;
    onTestFinished(() => void (move.unitsPerSecond /= 2));

    // The same commands give a different run under changed rules, which is why rules have an id.
    expect(verify(RUN.text)).toMatchObject({ type: 'mismatch' });
    expectFrames(RUN.text, RUN.views);
    expect(formatVerdict(verify(RUN.text, 'faster-mites'))).toBe(
      `This replay cannot be checked: it was played under rules ${RULES_ID}, and this release has rules faster-mites. It can still be watched.`,
    );
  });
});

describe('verify', () => {
  test('confirms the score of an untouched replay', () => {
    expect(RUN.match.summary().score).toBeGreaterThan(0);
    expect(verify(editReplay(() => {}))).toMatchObject({
      type: 'verified',
      summary: RUN.match.summary(),
    });
  });

  test('fails a score forged in the summary', () => {
    const text = editReplay(({ lines }) => (lines.at(-1)[1].score += 1000));
    expect(verify(text)).toEqual({ type: 'mismatch', tick: 900, what: 'summary.score' });
  });

  test('fails a score forged in the HUD', () => {
    const [HUD, SCORE] = [2, 2];
    const text = editReplay(({ frames }) => (frames[400][1][HUD] = ['', [], [], [SCORE, 999_999]]));
    expect(parseReplayText(text).viewAt(400).hud.score).toBe(999_999);
    expect(formatVerdict(verify(text))).toContain('at tick 401, in view.hud.score');
  });

  test.for([
    ['an added dash', 4, { type: 'dash', player: 0 }, /^view\.players\.0/],
    ['a command that does not exist', 4, { type: 'win', player: 0 }, /^commands$/],
    ['a command of an absent player', 4, { type: 'dash', player: 1 }, /^commands$/],
  ])('fails %s at its tick', ([, index, command, what]) => {
    const text = editReplay(
      ({ frames }) => (frames[index][2] = [...(frames[index][2] ?? []), command]),
    );
    expect(verify(text)).toEqual({
      type: 'mismatch',
      tick: index + 1,
      what: expect.stringMatching(what),
    });
  });

  test('fails an edited command at its tick', () => {
    const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' };
    const isMove = ({ type }) => type === 'move_start';
    let index;
    const text = editReplay(({ frames }) => {
      index = frames.findIndex(([, , commands]) => commands?.some(isMove));
      const move = frames[index][2].find(isMove);
      move.direction = OPPOSITE[move.direction];
    });
    expect(verify(text)).toMatchObject({ type: 'mismatch', tick: index + 1 });
  });

  test('fails a wrong state hash, and a forged timeline', () => {
    const hashed = editReplay(({ frames }) => (frames[150][3] = '00000000'));
    expect(verify(hashed)).toEqual({ type: 'mismatch', tick: 151, what: 'state' });
    const marked = editReplay(({ lines }) => (lines[2][2] = 30));
    expect(verify(marked)).toEqual({ type: 'mismatch', tick: 1, what: 'timeline' });
  });

  test('says how far it checked a truncated replay', () => {
    const text = editReplay(({ lines, frames }) => (lines.length = lines.indexOf(frames[600]) + 1));
    expect(formatVerdict(verify(text.slice(0, -9)))).toContain('after 600 ticks (0:20)');
  });

  test('does not pass a replay with a damaged frame', () => {
    const text = editReplay(({ frames }) => (frames[200][1] = 'junk'));
    expect(verify(text)).toMatchObject({ type: 'incomplete', ticks: 200 });
  });

  test('says from which wave it checked a continued run', () => {
    const checkpoint = RUN.match.checkpoint();
    expect(checkpoint.wave).toBeGreaterThan(1);
    expect(formatVerdict(verify(recordBotRun({}, 200, { checkpoint }).text))).toMatch(
      new RegExp(`^Verified.*checked from wave ${checkpoint.wave},`),
    );
  });

  test.for([{ gladiators: ['nobody'] }, { difficulty: 'nobody' }])(
    'explains the unknown content in %j',
    (changes) => {
      const text = editReplay(({ lines }) => Object.assign(lines[0].start.options, changes));
      expect(formatVerdict(verify(text))).toMatch(
        /cannot be checked: There is no \w+ called "nobody"/,
      );
    },
  );
});
