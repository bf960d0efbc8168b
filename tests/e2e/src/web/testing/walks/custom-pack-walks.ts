import { encodeShareCode, normalizePack } from '@void-gladiator/proof-core';
import { expect } from 'vitest';
import { followLink, waitForText } from '../links.ts';

const MARKUP = '<img src=x onerror=alert(1)> <b>&amp;</b> {dash} \\e[31m';

const piecesOf = (kind, names) =>
  Object.entries(names).map(([character, name]) => [character, { [kind]: name }]);

/** Its colours are too dark to read, and the first step right slides into a teleporter. */
const PACK = {
  version: 1,
  rules: 2,
  id: 'workings',
  title: 'Workings',
  color: '#0000c0',
  nouns: {
    pad: {
      glyph: 'O',
      color: 'magenta',
      sound: 'bell',
      pixels: '...##... ..#++#.. .#+--+#. #+-..-+# #+-..-+# .#+--+#. ..#++#.. ...##...'.split(' '),
    },
    belt: { glyph: '=', color: 'yellow' },
  },
  properties: {
    slip: {
      color: 'cyan',
      explanation: 'Whatever steps on it slides on.',
      onEnter: { do: 'move', who: 'other', direction: 'onward' },
    },
    warp: { color: '#000000', explanation: MARKUP, onEnter: { do: 'teleport', who: 'other' } },
    ride: {
      color: 'yellow',
      explanation: 'It carries what is on it one cell each turn.',
      onContact: { do: 'move', who: 'other', direction: 'facing' },
    },
  },
  legend: Object.fromEntries([
    ...piecesOf('thing', { h: 'hero', i: 'ice', o: 'pad', b: 'belt' }),
    ...piecesOf('word', { H: 'hero', I: 'ice', O: 'pad', B: 'belt', T: 'text', '!': 'not' }),
    ...piecesOf('word', { '=': 'is', Y: 'you', S: 'stop', M: 'move' }),
    ...piecesOf('word', { 1: 'slip', 2: 'warp', 3: 'ride' }),
  ]),
  levels: [
    { id: 'slide', rows: ['H=Y#I=1#', 'O=2#B=3#', 'hiiio#.o', '.bb..#..', 'O=S#O=!S'] },
    { id: 'words', rows: ['T=Y...', '......', 'T=M...'] },
  ],
};

export async function walkCustomPack({ game, player, look }) {
  const { page } = game;
  await followLink(game, `proof=${encodeShareCode(normalizePack(PACK).pack)}`);
  await waitForText(game, 'is new to the Index');
  await look('custom-preview', null);
  await player.act('action:try', 't');
  await waitForText(game, 'Moves 0');
  expect(await page.locator('.board-explanations dd').nth(1).textContent()).toBe(MARKUP);
  expect(await page.locator('.board-explanations dd *').count()).toBe(0);
  expect(await page.locator('[data-struck-out]').textContent()).toMatch(/^PAD IS STOP/);
  expect((await game.read()).board.rules).not.toContain('PAD IS STOP');
  await look('custom-proof', null);
  await player.step('right');
  await game.expect(({ board }) => board.rows[2]).toMatch(/pad\+hero$/);
  await look('custom-teleported', null);

  await player.act('action:pause', 'Escape');
  await player.choose('leave');
  await player.act('action:next', 'ArrowRight');
  await game.expect(({ board }) => board.title).toBe('words');
  await look('custom-words', null);
}
