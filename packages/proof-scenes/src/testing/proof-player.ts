import { normalizePack } from '@void-gladiator/proof-core';
import { MAX_BOARD_ANIMATION_TICKS } from '@void-gladiator/protocol';
import { driveScene } from '@void-gladiator/ui/testing';
import { createInitialProofScenes } from '../initial-scenes.ts';
import { createMemoryLibrary } from './memory-library.ts';

export const LEGEND = {
  h: { thing: 'hero' },
  f: { thing: 'flag' },
  w: { thing: 'wall' },
  H: { word: 'hero' },
  F: { word: 'flag' },
  L: { word: 'wall' },
  '=': { word: 'is' },
  Y: { word: 'you' },
  W: { word: 'win' },
  S: { word: 'stop' },
};
const STEPS = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** The flag is three steps to the right, and a step up breaks HERO IS YOU. */
export const WALK = { rows: ['.....', 'H=Y..', 'h..f.', 'F=W..'], solution: 'rrr' };

/** A pack whose levels have the ids and titles `p1`, `p2` and so on. */
export function buildPack(id, levels, fields = {}) {
  const named = levels.map((level, index) => ({
    id: `p${index + 1}`,
    title: `p${index + 1}`,
    ...level,
  }));
  const result = normalizePack({
    version: 1,
    id,
    title: id,
    legend: LEGEND,
    levels: named,
    ...fields,
  });
  if (!result.ok) throw new Error(result.problem.message);
  return result.pack;
}

export function createLibraryWith(...packs) {
  const library = createMemoryLibrary();
  for (const pack of packs) library.install(pack);
  return library;
}

/** Drives a scene of Proofs as a player would. */
export function drivePlayer(scene) {
  const driver = driveScene(scene);
  const board = () => driver.frame().board;
  const play = (moves) =>
    [...moves].forEach((move) => (move === 'w' ? driver.key('space') : driver.step(STEPS[move])));

  /** Presses H, waits for any search, and returns the message. */
  function hint() {
    driver.key('h');
    while (board().isSearching) driver.wait(1);
    return board().message?.text;
  }

  return {
    ...driver,
    board,
    play,
    hint,
    /** Presses H until it has given the last kind of hint. */
    moveHint() {
      for (let presses = 0; presses < 4; presses++) {
        const text = hint() ?? '';
        if (/after each move|That wins|known to win/.test(text)) return text;
      }
      throw new Error('Four presses of H gave no move hint.');
    },
    /** Waits for the win panel, and returns its lines. */
    readWinPanel() {
      driver.wait(MAX_BOARD_ANIMATION_TICKS);
      return driver.frame().screen.blocks.map(({ text }) => text);
    },
    leave() {
      driver.press('back');
      driver.click('leave');
    },
    /** The proofs that the Index lists. */
    proofRows: () =>
      driver
        .frame()
        .screen.blocks.find(({ type }) => type === 'worlds')
        .worlds.flatMap(({ proofs }) => proofs),
  };
}

/** Opens Proofs, and plays the proof that the Index selects. */
export function openSelectedProof(library) {
  const player = drivePlayer(createInitialProofScenes(library, null)[0]);
  player.press('confirm');
  return { ...player, library };
}

/** Opens the first of two copies of a level, so that winning it does not finish the world. */
export const openLevel = (level) =>
  openSelectedProof(createLibraryWith(buildPack('test', [level, level])));
