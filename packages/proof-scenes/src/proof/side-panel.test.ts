import { cellRegion } from '@void-gladiator/protocol';
import { driveScene } from '@void-gladiator/ui/testing';
import { describe, expect, test } from 'vitest';
import { createGiftPreviewScene } from '../gift/preview-scene.ts';
import { buildCustomPack, playCustomLevel } from '../testing/custom-pack.ts';
import { createMemoryLibrary } from '../testing/memory-library.ts';

describe('a pack’s own property', () => {
  const ROWS = ['H=Y', 'I=1', 'h.3'];
  const EXPLANATIONS = [
    { word: 'SLIP', color: 0x102030, text: 'Slide {{dash} on.' },
    { word: 'RIDE', color: 0x64a0ff, text: 'Carry.' },
  ];

  test('has its colour on its tile and in its rule', () => {
    const player = playCustomLevel(ROWS);
    expect(player.find('SLIP').tile.color).toBe(0x102030);
    expect(player.sidePart('rules').rules[1].words[2]).toEqual({ text: 'SLIP', color: 0x102030 });
  });

  test('is explained if its word is on the board, in play and in Gift', () => {
    const preview = driveScene(
      createGiftPreviewScene(createMemoryLibrary(), buildCustomPack(ROWS)),
    );
    for (const board of [playCustomLevel(ROWS).board(), preview.frame().board]) {
      expect(board.side.at(-1).explanations).toEqual(EXPLANATIONS);
      expect(board.color).toBe(0x000040);
    }
    preview.key('tab');
    expect(preview.frame().board.message.text).toBe('SLIP: Slide {{dash} on.');
  });

  test('is explained under the board when it is pointed at', () => {
    const player = playCustomLevel(ROWS);
    player.send({ type: 'hover', region: cellRegion({ x: 2, y: 1 }) });
    expect(player.board().message.text).toBe('SLIP: Slide {{dash} on.');
  });

  test('is explained in its turn by Tab, until the next move', () => {
    const player = playCustomLevel(ROWS);
    const pressTab = () => (player.key('tab'), player.board().message?.text);
    expect([1, 2, 3, 4].map(pressTab)).toEqual([
      'SLIP: Slide {{dash} on.',
      'RIDE: Carry.',
      undefined,
      'SLIP: Slide {{dash} on.',
    ]);
    player.play('r');
    expect(player.board().message).toBeNull();
  });
});

test('an escape sequence is refused in an explanation, and removed from a mechanic’s line', () => {
  const properties = { slip: { color: 'red', explanation: '\x1b[2J' } };
  expect(() => buildCustomPack(['h'], { properties })).toThrow('control character');
  const mechanics = { loud: { hooks: { describe: () => 'a\x1b[2J' } } };
  expect(playCustomLevel(['h'], { mechanics }).sidePart('text').text).toMatch(/^a[ -~\ufffd]*$/);
});

test('a mechanic’s line is text, and follows its state through a turn and an undo', () => {
  const hooks = { turnEnd: (turn) => void turn.state++, describe: (count) => `{r} ${count}` };
  const mechanics = { clock: { state: { version: 1, initial: 0 }, hooks } };
  const player = playCustomLevel(['H=Y', 'h'], { mechanics });
  player.play('ww');
  expect(player.sidePart('text').text).toBe('{{r} 2');
  player.press('cancel');
  expect(player.sidePart('text').text).toBe('{{r} 1');
});

test('a cancelled rule stays in the list, and is broken only in the turn that cancels it', () => {
  const player = playCustomLevel(['H=Y#R=S', 'R=.S', '..!', '..h']);
  const listRockIsStop = () =>
    player
      .sidePart('rules')
      .rules.filter(({ words }) => words.map(({ text }) => text).join(' ') === 'ROCK IS STOP');
  player.play('u');
  expect(listRockIsStop()).toMatchObject([{ isCancelled: true, change: 'broken' }]);
  player.play('w');
  expect(listRockIsStop()).toMatchObject([{ isCancelled: true, change: null }]);
});
