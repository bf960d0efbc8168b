import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { describe, expect, test, vi } from 'vitest';
import { createOutsidePreviewScene } from '../gift/preview-scene.ts';
import {
  buildPack,
  createLibraryWith,
  drivePlayer,
  openLevel,
  openSelectedProof,
  WALK,
} from '../testing/proof-player.ts';
import { MAX_PIECES_PLAYED } from './animated-session.ts';

const NO_STAR = 'No star: you took a move hint.';
const STAR = '★ The shortest proof';

function openHinted() {
  const game = openLevel(WALK);
  game.moveHint();
  return game;
}

describe('a star', () => {
  test('is earned after the riddle and the rule', () => {
    const game = openLevel({ ...WALK, hint: 'East.' });
    game.hint();
    game.hint();
    game.play('rrr');
    expect(game.readWinPanel()).toContain(STAR);
  });

  test('is not earned after a move hint, though the proof is solved', () => {
    const game = openHinted();
    game.play('rrr');
    expect(game.readWinPanel()).toEqual([
      'p1',
      'Proved in 3 moves',
      NO_STAR,
      'Win again in 3 to earn it.',
    ]);
    game.press('back');
    expect(game.proofRows()[0]).toMatchObject({ progress: 'solved', bestMoves: null });
    expect(openSelectedProof(game.library).board().title).toBe('p2');
  });

  test.each([
    ['undo', (game) => (game.play('r'), game.press('cancel'))],
    ['a restart', (game) => (game.play('r'), game.key('r'))],
    ['leaving', (game) => (game.leave(), game.press('confirm'))],
    ['undoing the win', (game) => (game.play('rrr'), game.press('cancel'), game.key('r'))],
  ])('is not won back by %s', (_, act) => {
    const game = openHinted();
    act(game);
    expect(game.board().status).toContain('Hinted');
    game.play('rrr');
    expect(game.readWinPanel()).toContain(NO_STAR);
    expect(game.library.bestMoves('test', 'p1')).toBeNull();
  });

  test.each([
    ['Again', (game) => (game.key('r'), game.press('cancel'))],
    ['opening the proof again', (game) => (game.press('back'), game.press('confirm'))],
  ])('can be earned after a hinted win, by %s', (_, act) => {
    const game = openHinted();
    game.play('rrr');
    act(game);
    expect(game.board().status).toBe('Moves 0 · Shortest 3');
    game.play('rrr');
    expect(game.readWinPanel()).toContain(STAR);
    game.press('back');
    expect(game.proofRows()[0].progress).toBe('shortest');
  });

  test('stays once it is earned, so no warning is given', () => {
    const game = openLevel(WALK);
    game.play('rrr');
    game.key('r');
    expect(game.hint()).not.toContain('star');
    game.hint();
    game.play('rrr');
    expect(game.readWinPanel()).toContain('Your earlier star stays.');
    game.press('back');
    expect(game.proofRows()[0].progress).toBe('shortest');
  });
});

describe('a half-done proof', () => {
  test('is there after the game is closed, with its undo history', () => {
    const first = openLevel(WALK);
    first.play('rr');
    first.key('r');
    first.play('w');
    const game = openSelectedProof(first.library);
    expect(game.board().message.text).toContain('where you left off');
    expect(game.board().progress.moves).toBe(1);
    game.press('cancel');
    game.press('cancel');
    expect(game.board()).toMatchObject({ focus: { x: 2, y: 2 }, message: null });
  });

  test('is kept for each proof, and marked in the Index until it is won or restarted', () => {
    const game = openLevel(WALK);
    const marks = () => game.proofRows().map(({ progress, isHalfDone }) => [progress, isHalfDone]);
    game.play('r');
    game.leave();
    game.click('proof:1');
    game.play('rr');
    game.leave();
    expect(marks()).toEqual([
      ['started', true],
      ['started', true],
    ]);
    game.click('proof:1');
    game.play('r');
    game.press('back');
    game.click('proof:0');
    game.key('r');
    game.leave();
    expect(marks()).toEqual([
      ['unsolved', false],
      ['shortest', false],
    ]);
    expect(game.library.attempts.load('test', 'p2')).toBeNull();
  });

  test('starts afresh if its board has changed, but not if its texts have', () => {
    const { library, play } = openLevel(WALK);
    play('r');
    library.install(buildPack('test', [{ ...WALK, title: 'New', hint: 'New.' }]));
    expect(openSelectedProof(library).board().progress.moves).toBe(1);
    library.install(buildPack('test', [{ rows: WALK.rows.with(0, '....#') }]));
    expect(openSelectedProof(library).board().progress.moves).toBe(0);
  });

  test('starts afresh if what was stored is a win', () => {
    const { library, play } = openLevel(WALK);
    play('r');
    library.attempts.load('test', 'p1').snapshot.history.push('r', 'r');
    expect(openSelectedProof(library).board().progress).toEqual({ moves: 0, isWon: false });
  });

  test('is flushed once for a run of moves, and when the menu opens', () => {
    const { library } = openLevel(WALK);
    const flush = vi.spyOn(library.attempts, 'flush');
    const game = openSelectedProof(library);
    game.play('rlrlrl');
    expect(flush).not.toHaveBeenCalled();
    game.wait(10 * TICKS_PER_SECOND);
    expect(flush).toHaveBeenCalledOnce();
    game.play('r');
    game.press('back');
    expect(flush).toHaveBeenCalledTimes(2);
  });

  test('past its limit keeps the last position that fitted, until a restart makes room', () => {
    const crowded = {
      rows: [...WALK.rows.map((row) => row.padEnd(40, 'w')), ...Array(26).fill('w'.repeat(40))],
    };
    const game = openLevel(crowded);
    const limit = Math.floor(MAX_PIECES_PLAYED / game.library.packs()[0].levels[0].pieces.length);
    const stored = () => game.library.attempts.load('test', 'p1').snapshot.history;
    game.play('w'.repeat(limit + 2));
    expect(stored()).toHaveLength(limit);
    game.key('r');
    game.play('r');
    expect(stored()).toEqual(['r']);
  });
});

test('a proof that is only tried in Gift has hints, and stores nothing', () => {
  const pack = buildPack('test', [WALK]);
  const library = createLibraryWith(pack);
  const game = drivePlayer(createOutsidePreviewScene(library, pack, null));
  game.key('t');
  game.play('r');
  expect(game.moveHint()).toContain('wins in 2 moves');
  expect(library.attempts.load('test', 'p1')).toBeNull();
  game.play('rr');
  expect(game.readWinPanel()).toContain(NO_STAR);
  expect(library.hasHintedWin('test', 'p1')).toBe(false);
});

describe('with a mechanic whose state is not on the board', () => {
  /** The flag blocks the way until the fifth turn, so a win takes two waits. */
  const buildTimedPack = (version) =>
    buildPack('test', [{ ...WALK, solution: 'rrwwr' }], {
      rules: 2,
      mechanics: {
        timer: {
          state: { version, initial: 0 },
          hooks: {
            turnEnd: (turn) => void (turn.state = Math.min(4, turn.state + 1)),
            blocks: ({ kind, name }, turns) => kind === 'thing' && name === 'flag' && turns < 4,
          },
        },
      },
    });

  test('hints tell apart positions that look the same', () => {
    const game = openSelectedProof(createLibraryWith(buildTimedPack(1)));
    const hints = [...'rrww'].map((move) => (game.play(move), game.moveHint().split('.')[0]));
    expect(hints).toEqual(['Move right', 'Wait', 'Wait', 'Move right']);
  });

  test('an attempt keeps that state, and starts afresh if its version changes', () => {
    const library = createLibraryWith(buildTimedPack(1));
    openSelectedProof(library).play('rrww');
    expect(openSelectedProof(library).moveHint()).toContain('That wins.');
    library.install(buildTimedPack(2));
    expect(openSelectedProof(library).board().progress.moves).toBe(0);
  });
});
