import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { KEY, unwrapped } from './testing/player.ts';

const ESCAPE = '\x1b';
const CLEAR_LINE = '\x15';
const INDEX = 'INDEX';
const WORKSHOP = 'Brush:';

/** Presses keys, and waits for what they should bring. */
async function press(game, keys, wanted) {
  game.type(keys);
  await game.sees(wanted);
}

const mouse = (button, { column, row }, end = 'M') =>
  `\x1b[<${button};${column + 1};${row + 1}${end}`;

async function click(game, text, wanted) {
  const place = await game.until(() => game.screen.find(text), text);
  await press(game, mouse(0, place) + mouse(0, place, 'm'), wanted);
}

async function openIndex(computer, options) {
  const game = computer.launch(['proofs'], options);
  await game.sees(INDEX);
  return game;
}

async function quit(game) {
  game.type(KEY.ctrlC);
  await game.exit();
}

async function chooseInMenu(game, label, wanted) {
  await press(game, ESCAPE, 'New draft');
  const steps = game.screen.find(label).row - game.screen.find('Title, hint').row;
  await press(game, 's'.repeat(steps), new RegExp(`► +${label}`));
  await press(game, KEY.enter, wanted);
}

/** HERO IS YOU over FLAG IS WIN, and a hero three cells to the left of a flag. */
async function paintProof(game) {
  await press(game, '2 d3 d]] ', '3,1: YOU');
  await press(game, 'saa2]]] d3 d]]] ', '3,2: WIN');
  await press(game, 'ss1 ddd]]] ', '6,4: flag');
}

describe.concurrent('Proofs', () => {
  test('a proof made on one computer is solved on another, and its mark stays', async ({
    computer,
  }) => {
    const maker = await openIndex(computer);
    await press(maker, 'o', WORKSHOP);
    await paintProof(maker);
    await chooseInMenu(maker, 'Title, hint and size', 'Width');
    await press(maker, `${CLEAR_LINE}Three Steps${KEY.enter}`, 'Three Steps · Workshop');
    await press(maker, 'v', 'Solvable in 3 moves');
    await chooseInMenu(maker, 'Share', 'Copy this code');
    // Whole rows, as a selection would take them.
    const [code] = await maker.sees(/^ *VGP(?:.+\n)+/m);
    await quit(maker);

    const elsewhere = { env: { VOID_GLADIATOR_HOME: join(computer.scratch, 'friend') } };
    const friend = await openIndex(computer, elsewhere);
    expect(friend.screen.text()).not.toMatch(/Three Steps/i);
    await press(friend, 'g', 'Paste a share code');
    await press(friend, `\x1b[200~${code}\x1b[201~${KEY.enter}`, 'is new to the Index');
    await press(friend, 'j', 'Added "Three Steps"');
    await press(friend, ESCAPE, /► +· 1\. Three Steps/);
    await press(friend, KEY.enter, 'Restart');
    await press(friend, 'ddd', 'Proved in 3 moves');
    await quit(friend);

    const again = await openIndex(computer, elsewhere);
    await press(again, 'a', '1. Three Steps');
    expect(again.screen.text()).toMatch(/★ 1\. Three Steps +3 +3/);
  });

  test('a draft painted with the mouse is there after a quit', async ({ computer }) => {
    mkdirSync(computer.home);
    writeFileSync(join(computer.home, 'settings.json'), '{ "mouse": true }');
    const game = await openIndex(computer);
    await click(game, 'Workshop', WORKSHOP);
    await click(game, 'Nouns', 'Brush: HERO');
    await click(game, 'ROCK', 'Brush: ROCK');
    const corner = game.screen.find('╭');
    const cell = (x) => ({ column: corner.column + 2 + 4 * x, row: corner.row + 3 });
    const drag = mouse(0, cell(0)) + mouse(32, cell(3)) + mouse(0, cell(3), 'm');
    await press(game, drag, '4,2: ROCK');
    await press(game, mouse(2, cell(2)) + mouse(2, cell(2), 'm'), '3,2: empty');
    await quit(game);

    const again = await openIndex(computer);
    await press(again, 'o', WORKSHOP);
    expect(again.screen.text()).toContain('│ROCKROCK');
    expect(again.screen.text().match(/ROCK/g)).toHaveLength(3);
  });

  test('a long code that comes as keys is refused if cut, and read if whole', async ({
    computer,
  }) => {
    const noise = (index) => createHash('sha512').update(`${index}`).digest('hex');
    const levels = Array.from({ length: 100 }, (_, index) => {
      return { id: `p${index}`, hint: noise(index), rows: ['#.'] };
    });
    const file = join(computer.scratch, 'long.json');
    writeFileSync(file, JSON.stringify({ version: 1, id: 'long', title: 'Long', levels }));
    const [code] = /VGP\S+/.exec((await computer.pipe(['proofs', 'share', file])).stdout);
    const lines = code.match(/.{1,70}/g).map((line) => `${line}\r`);
    expect(code.length).toBeGreaterThan(10_000);

    const game = await openIndex(computer);
    await press(game, 'g', 'Paste a share code');
    game.type(lines.slice(0, -1).join(''));
    await game.until(() => unwrapped(game).includes('The code is cut short'));
    await press(game, CLEAR_LINE + lines.join(''), '"Long" (100 proofs) is new');
    expect(existsSync(join(computer.home, 'proofs', 'packs'))).toBe(false);
  });
});
