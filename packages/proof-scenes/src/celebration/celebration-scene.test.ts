import { CELEBRATION_TICKS } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { buildPack, createLibraryWith, openSelectedProof, WALK } from '../testing/proof-player.ts';

const FEAT = { name: 'Walker', reward: 'New trim: Jade' };

/** Of three worlds, only the last proof of the first, and those in `unsolved`, are left. */
function openLastProof(unsolved = ['west/p2']) {
  const library = createLibraryWith(
    ...['east', 'north', 'west'].map((id) => buildPack(id, [WALK, WALK], { color: '#204080' })),
  );
  library.findWorldFeat = (packId) => (packId === 'east' ? FEAT : null);
  for (const proof of ['east/p1', 'north/p1', 'north/p2', 'west/p1', 'west/p2'])
    if (!unsolved.includes(proof)) library.recordWin(...proof.split('/'), 3);
  return openSelectedProof(library);
}

test.each(['confirm', 'back'])('the win of a world’s last proof is celebrated, on %s', (key) => {
  const game = openLastProof();
  game.play('wrrr');
  game.press(key);
  expect(game.frame().screen).toMatchObject({
    title: 'WORLD COMPLETE',
    blocks: [
      {
        title: 'east',
        color: 0x204080,
        proofs: [
          { title: 'p1', progress: 'shortest' },
          { title: 'p2', progress: 'solved' },
        ],
        summary: '2 proofs solved · 1 of 2 stars',
        feat: FEAT,
      },
    ],
  });
  game.wait(CELEBRATION_TICKS + 1);
  expect(game.frame().screen.blocks[0].ageTicks).toBe(CELEBRATION_TICKS);
});

test.each([
  ['Again', (game) => game.key('r')],
  ['an undo', (game) => game.press('cancel')],
])('leaving through the menu after the win and %s is celebrated too', (_, playOn) => {
  const game = openLastProof();
  game.play('rrr');
  playOn(game);
  game.leave();
  expect(game.frame().screen.title).toBe('WORLD COMPLETE');
  game.press('back');
  expect(game.frame().screen.title).toBe('INDEX');
});

test('it leads to the first unsolved proof of the next unfinished world, over the Index', () => {
  const game = openLastProof();
  game.play('rrr');
  game.press('confirm');
  game.clickHint('On to west');
  expect(game.board()).toMatchObject({ title: 'p2', subtitle: 'west' });
  game.leave();
  expect(game.frame().screen.title).toBe('INDEX');
  expect(game.frame().screen.blocks[1].worlds[0].color).toBe(0x204080);
});

test('a hinted win finishes a world too, and the last world leads to the Index', () => {
  const game = openLastProof([]);
  game.moveHint();
  game.play('rrr');
  game.press('confirm');
  expect(game.frame().screen.title).toBe('EVERY WORLD COMPLETE');
  game.press('confirm');
  expect(game.frame().screen.title).toBe('INDEX');
});

test('a later win in a finished world is not celebrated', () => {
  const game = openLastProof();
  game.play('rrr');
  game.press('confirm');
  game.press('back');
  game.press('confirm');
  game.play('rrr');
  game.press('confirm');
  expect(game.board()).toMatchObject({ title: 'p1', subtitle: 'north' });
});

test('the win of a world’s final proof is not celebrated while another is unsolved', () => {
  const game = openLastProof(['east/p1']);
  game.leave();
  game.click('proof:1');
  game.play('rrr');
  game.press('confirm');
  expect(game.board().subtitle).toBe('north');
});
