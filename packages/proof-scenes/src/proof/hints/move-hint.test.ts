import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { expect, test } from 'vitest';
import { createLibraryWith, openSelectedProof } from '../../testing/proof-player.ts';

const MOVE_BY_TEXT = {
  'Move up': 'u',
  'Move down': 'd',
  'Move left': 'l',
  'Move right': 'r',
  Wait: 'w',
};
const OPPOSITES = { u: 'd', d: 'u', l: 'r', r: 'l', w: 'u' };

/** Does as the hints say until the proof is won. Returns the distance that each move hint gave. */
function followHints(game) {
  const distances = [];
  while (!game.board().progress.isWon) {
    const text = game.moveHint();
    if (text.includes('Press Enter')) {
      game.press('confirm');
      continue;
    }
    distances.push(Number(/wins in (\d+)/.exec(text)?.[1] ?? 1));
    game.play(MOVE_BY_TEXT[text.split('.')[0]]);
  }
  return distances;
}

test.each(loadBuiltInPacks().map((pack) => [pack.id, pack]))(
  'after a wrong move in the last proof of %s, each hint is one move nearer to a win',
  (_, pack) => {
    const level = pack.levels.at(-1);
    const game = openSelectedProof(createLibraryWith({ ...pack, levels: [level] }));
    const half = level.solution.length >> 1;
    game.play([...level.solution.slice(0, half), OPPOSITES[level.solution[half]]]);
    const distances = followHints(game);
    expect(distances.at(-1)).toBe(1);
    expect(distances.filter((distance, index) => distance <= distances[index + 1])).toEqual([]);
  },
);
