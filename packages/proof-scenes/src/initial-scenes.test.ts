import { MAX_BOARD_ANIMATION_TICKS } from '@void-gladiator/protocol';
import { driveScene } from '@void-gladiator/ui/testing';
import { describe, expect, it } from 'vitest';
import { normalizePack } from '@void-gladiator/proof-core';
import { createMemoryLibrary } from './testing/memory-library.ts';
import { createInitialProofScenes } from './initial-scenes.ts';

const legend = {
  h: { thing: 'hero' },
  f: { thing: 'flag' },
  H: { word: 'hero' },
  F: { word: 'flag' },
  '=': { word: 'is' },
  Y: { word: 'you' },
  W: { word: 'win' },
};
const rows = ['.....', 'H=Y..', 'h.f..', 'F=W..'];
const packOf = (id) =>
  normalizePack({
    version: 1,
    id,
    title: id,
    legend,
    levels: ['One', 'Two'].map((title) => ({
      id: title,
      title,
      rows,
      solution: 'rr',
    })),
  }).pack;

const STEPS = { u: 'up', d: 'down', l: 'left', r: 'right' };

function open(bests = {}) {
  const library = createMemoryLibrary();
  for (const id of ['east', 'west']) library.install(packOf(id));
  for (const [proof, moves] of Object.entries(bests)) library.recordWin(...proof.split('/'), moves);
  const driver = driveScene(createInitialProofScenes(library, null)[0]);
  return {
    ...driver,
    library,
    step: (moves) =>
      driver.send(...[...moves].map((move) => ({ type: 'step', direction: STEPS[move] }))),
    board: () => driver.frame().board,
    screen: () => driver.frame().screen,
    list: () => driver.frame().screen.blocks.find(({ type }) => type === 'worlds'),
  };
}

function inProof() {
  const game = open();
  game.press('confirm');
  return game;
}

describe('the Index', () => {
  it('marks what is solved, and opens at the first proof that is not', () => {
    expect(open({ 'east/One': 2, 'east/Two': 6, 'west/One': 4 }).list()).toMatchObject({
      worlds: [
        { progress: ['shortest', 'solved'], proofs: [] },
        {
          progress: ['solved', 'unsolved'],
          proofs: [{ bestMoves: 4, shortestMoves: 2 }, { bestMoves: null }],
        },
      ],
      selected: 'proof:1',
    });
  });

  it('puts a new player on the first proof', () => {
    expect(inProof().board()).toMatchObject({ title: 'One', subtitle: 'east' });
  });

  it('moves down into the next world', () => {
    const game = open();
    game.step('dd');
    game.press('confirm');
    expect(game.board()).toMatchObject({ title: 'One', subtitle: 'west' });
  });

  it('opens a world and a proof by mouse', () => {
    const game = open();
    game.click('world:west');
    game.click('proof:1');
    expect(game.board()).toMatchObject({ title: 'Two', subtitle: 'west' });
  });

  it('starts with the first unsolved proof of a given pack on top', () => {
    const { library } = open({ 'west/One': 2 });
    const [index, proof] = createInitialProofScenes(library, library.packs()[1]);
    expect(index.project().screen.title).toBe('INDEX');
    expect(proof.project().board).toMatchObject({ title: 'Two', subtitle: 'west' });
  });

  it('closes on Escape', () => {
    expect(open().press('back')).toEqual([{ type: 'close' }]);
  });
});

describe('a proof', () => {
  it('records a win at once, takes no move after it, and leads to the next', () => {
    const game = inProof();
    game.step('rrrr');
    expect(Object.fromEntries(game.library.bests)).toEqual({ 'east/One': 2 });
    game.wait(MAX_BOARD_ANIMATION_TICKS);
    expect(JSON.stringify(game.screen())).toContain('Proved in 2 moves');
    game.press('confirm');
    expect(game.board()).toMatchObject({ title: 'Two', status: 'Moves 0 · Shortest 2' });
  });

  it('steps towards a cell that is clicked, and names what the mouse is over', () => {
    const game = inProof();
    game.click('cell:4,1');
    expect(game.board().focus).toEqual({ x: 1, y: 2 });
    game.send({ type: 'hover', region: 'cell:2,2' });
    expect(game.board().message.text).toBe('flag (WIN)');
  });

  it('shows the broken rule when nothing is YOU, and offers undo', () => {
    const game = inProof();
    game.step('u');
    expect(game.board().message.text).toContain('Nothing is YOU');
    expect(game.board().side[1].rules.map(({ change }) => change)).toEqual([null, 'broken']);
    game.press('cancel');
    expect(game.board()).toMatchObject({ message: null, focus: { x: 0, y: 2 } });
  });

  it('undoes a restart', () => {
    const game = inProof();
    game.key('space');
    game.key('r');
    expect(game.board().status).toContain('Moves 0');
    game.press('cancel');
    expect(game.board().status).toContain('Moves 1');
  });

  it('pauses, and resumes or leaves for the Index', () => {
    const game = inProof();
    game.press('back');
    game.send({ type: 'back' }, { type: 'back' });
    expect([game.board().title, game.screen()]).toEqual(['One', null]);
    game.press('back');
    game.click('leave');
    expect(game.screen().title).toBe('INDEX');
  });
});
