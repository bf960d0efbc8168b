import { describe, expect, test } from 'vitest';
import {
  buildPack,
  createLibraryWith,
  LEGEND,
  openLevel,
  openSelectedProof,
  WALK,
} from '../../testing/proof-player.ts';

/** The first move breaks WALL IS STOP, and the eighth forms FLAG IS WIN. */
const TWO_RULES = {
  rows: ['H=Y#F=.', '#.h#...', 'L=Sw..W', '#..#.f.'],
  solution: 'drrdrruuldd',
};

describe('a lesson', () => {
  test('shows whenever no other message does, with its braces escaped', () => {
    const game = openLevel({ ...WALK, lesson: 'Walk {up}.', hint: 'East.' });
    expect(game.board().message.text).toBe('Walk {{up}.');
    game.play('u');
    expect(game.board().message.text).toContain('Nothing is YOU');
    game.press('cancel');
    expect(game.board().message.text).toBe('Walk {{up}.');
    expect(game.hint()).not.toContain('Walk');
  });
});

describe('each press of H', () => {
  test('goes one step further and says what is next, and the last hides the hint', () => {
    const game = openLevel({ ...WALK, hint: 'Go {right}.' });
    expect(game.board().message).toBeNull();
    expect([game.hint(), game.hint(), game.hint(), game.hint()]).toEqual([
      'Go {{right}. Press {h} for the rule to change.',
      'No rule has to change. Press {h} for the next move, which costs the star.',
      'Move right. This way wins in 3 moves. Press {h} again after each move.',
      undefined,
    ]);
  });

  test('starts with the rule if there is no riddle', () => {
    expect(openLevel(WALK).hint()).toContain('No rule has to change.');
  });

  test('goes on from the riddle after a move', () => {
    const game = openLevel({ ...WALK, hint: 'East.' });
    game.hint();
    game.play('r');
    expect(game.board().message.text).toContain('East.');
    expect(game.hint()).toContain('No rule');
  });

  test('gives the next move at once after a hinted move, and marks its cell', () => {
    const game = openLevel(WALK);
    game.moveHint();
    expect(game.board()).toMatchObject({ hintedCell: { x: 1, y: 2 }, cursor: null });
    game.play('r');
    expect(game.board()).toMatchObject({ message: null, hintedCell: null });
    expect(game.hint()).toContain('Move right. This way wins in 2 moves.');
  });
});

describe('the rule hint', () => {
  const CLAIMS = { mustForm: ['flag is win'], mustBreak: ['wall is stop'] };

  test.each([
    ['claims, in the order of the solution', { ...TWO_RULES, ...CLAIMS }],
    ['the recorded solution', TWO_RULES],
    ['a solution that it finds', { rows: TWO_RULES.rows }],
  ])('names the next change still to do, from %s', (_, level) => {
    const game = openLevel(level);
    expect(game.hint()).toContain('Break the rule WALL IS STOP.');
    game.play('d');
    expect(game.board().message).toBeNull();
    expect(game.hint()).toContain('Form the rule FLAG IS WIN.');
    game.play('rrdrruu');
    expect(game.hint()).toContain('already changed');
    game.key('r');
    expect(game.hint()).toContain('Break the rule WALL IS STOP.');
  });

  test('spells out a rule with NOT or HAS', () => {
    const legend = { ...LEGEND, N: { word: 'not' }, A: { word: 'has' } };
    const hintFor = (row, claims) => {
      const level = { rows: ['H=Y...', row], ...claims };
      const library = createLibraryWith(buildPack('test', [level], { rules: 2, legend }));
      return openSelectedProof(library).hint();
    };
    expect(hintFor('L=N.Sh', { mustForm: ['wall is not stop'] })).toContain('WALL IS NOT STOP.');
    expect(hintFor('LAF..h', { mustBreak: ['wall has flag'] })).toContain('WALL HAS FLAG.');
  });

  test('names only claims if there are any, and none that the start meets', () => {
    const game = openLevel({ ...TWO_RULES, mustForm: ['hero is you', 'flag is win'] });
    expect(game.hint()).toContain('Form the rule FLAG IS WIN.');
  });

  test('follows the claims of a level with no solution', () => {
    const game = openLevel({ rows: TWO_RULES.rows, mustBreak: ['wall is stop'] });
    expect(game.hint()).toBe('Break the rule WALL IS STOP. Press {h} for the next move.');
    game.play('d');
    expect(game.hint()).toContain('already changed');
  });

  test.each([
    ['no rule has to change', WALK, 'u', 'HERO IS YOU'],
    ['no rule has to change', { ...WALK, rows: [...WALK.rows, '.....'] }, 'rrd', 'FLAG IS WIN'],
    [
      'the claims are met',
      {
        rows: ['.....', 'H=Y..', 'h..f.', 'F=.W.', '.....'],
        mustForm: ['flag is win'],
        solution: 'rrrrdlu',
      },
      'rrrrdlruuulld',
      'HERO IS YOU',
    ],
    [
      'no solution is known',
      { rows: ['...', 'H=Y', 'h..', 'L=S', '...'], mustBreak: ['wall is stop'] },
      'duu',
      'HERO IS YOU',
    ],
  ])('names a lost rule about YOU or WIN when %s', (_, level, moves, rule) => {
    const game = openLevel(level);
    game.play(moves);
    expect(game.hint()).toContain(`Restore the rule ${rule}.`);
  });

  test('does not ask for a rule about WIN that the solution gives up', () => {
    const game = openLevel({
      rows: ['H=Y..', 'h....', 'F....', 'L=Wf.', '.....'],
      solution: 'drrrd',
    });
    game.play('d');
    expect(game.hint()).toContain('already changed');
  });

  test('warns that the position is lost, at no cost, until the player undoes', () => {
    const game = openLevel(TWO_RULES);
    game.play('drrurrd');
    expect(game.hint()).toBe(
      'Form the rule FLAG IS WIN. Undo first, as you cannot win from here. Press {h} for how far, which costs the star.',
    );
    expect(game.board().status).not.toContain('Hinted');
    game.press('cancel');
    expect(game.board().message).toBeNull();
    expect(game.hint()).toContain('Form the rule FLAG IS WIN. Press {h} for the next move');
  });

  test('says so if the level has no claims and cannot be won', () => {
    expect(openLevel({ rows: ['H=Yh'] }).hint()).toContain('No solution was found');
  });
});

describe('the move hint', () => {
  test('finds a way from off the recorded solution, or if that is wrong', () => {
    const strayed = openLevel(TWO_RULES);
    strayed.play('drru');
    expect(strayed.moveHint()).toContain('Move down. This way wins in 9 moves.');
    expect(openLevel({ ...WALK, solution: 'd' }).moveHint()).toContain('wins in 3 moves');
  });

  test('says that a position is lost, and one key undoes to the last that can be won', () => {
    const game = openLevel(TWO_RULES);
    // The last position that can be won is off the recorded solution, so only a search finds it.
    // The step down then pushes WIN into a corner.
    game.play('drrurrdll');
    expect(game.moveHint()).toBe(
      'This position is lost: every way was tried. Press Enter to undo 3 moves, to the last position known to win.',
    );
    expect(game.board().hints.map(({ label }) => label)).toContain('Rewind');
    game.press('confirm');
    expect(game.board().progress.moves).toBe(6);
    expect(game.hint()).toMatch(/^Move/);
  });

  test('offers no undo if no position can be won', () => {
    const game = openLevel({ rows: ['H=Y', 'h..'] });
    game.play('r');
    expect(game.moveHint()).toMatch(/is lost.*No earlier position is known to win/);
    game.press('confirm');
    expect(game.board().progress.moves).toBe(1);
  });

  /** So many loose words that no search can try every position. */
  const ROOMY = {
    rows: [
      'H=Y#f###',
      '########',
      '........',
      '.S.S.S..',
      '..L.L.L.',
      '.S.S.S..',
      '........',
      'F=Wh....',
    ],
  };

  /** Its clock runs fast, so that a search soon runs out of time. */
  function openSlowly(level) {
    let nowMs = 0;
    return openSelectedProof({
      ...createLibraryWith(buildPack('test', [level])),
      nowMs: () => (nowMs += 2),
    });
  }

  test('says that the search ran out, which costs nothing if it has nothing to offer', () => {
    const game = openSlowly(ROOMY);
    expect(game.moveHint()).toMatch(/^The search ran out.*No earlier position/);
    expect(game.board().status).not.toContain('Hinted');
  });

  test('offers to undo when the search runs out', () => {
    // A step up pushes STOP onto the flag in its niche, where it stays.
    const rows = [
      'H=Y#####',
      '######f#',
      '......S.',
      '.S.S.Sh.',
      '..L.L...',
      '.S.S.S..',
      '........',
      'F=W#####',
    ];
    const game = openSlowly({ rows, solution: 'rulu' });
    game.play('uw');
    expect(game.moveHint()).toMatch(/^The search ran out.*Press Enter to undo 2 moves/);
    game.clickAction('rewind');
    expect(game.board().progress.moves).toBe(0);
  });

  test('searches over several ticks, and a move stops it at no cost', () => {
    const game = openLevel({ ...ROOMY, mustForm: ['wall is stop'] });
    game.hint();
    game.key('h');
    game.wait(3);
    expect(game.board().message.text).toMatch(/^Searching/);
    game.play('r');
    expect(game.board()).toMatchObject({ message: null, status: 'Moves 1' });
    expect(game.hint()).toContain('Form the rule');
  });
});
