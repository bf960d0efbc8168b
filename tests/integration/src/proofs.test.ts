import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { clickText, KEY, mouseReport, pressAndWait } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { unwrappedText } from './testing/screen-text.ts';

const ESCAPE = '\x1b';
const CLEAR_LINE = '\x15';
const INDEX = 'INDEX';
const WORKSHOP = 'Brush:';

async function clickAndWait(game, text, wanted) {
  await clickText(game, text);
  await game.waitForText(wanted);
}

async function openIndex(sandbox, options) {
  const game = sandbox.launch(['proofs'], options);
  await game.waitForText(INDEX);
  return game;
}

async function quit(game) {
  game.type(KEY.ctrlC);
  await game.waitForExit();
}

async function chooseInMenu(game, label, wanted) {
  await pressAndWait(game, ESCAPE, 'New draft');
  const steps = game.screen.find(label).row - game.screen.find('Title, hint').row;
  await pressAndWait(game, 's'.repeat(steps), new RegExp(`► +${label}`));
  await pressAndWait(game, KEY.enter, wanted);
}

/** Paints HERO IS YOU above FLAG IS WIN, and a hero three cells to the left of a flag. */
async function paintProof(game) {
  await pressAndWait(game, '2 d3 d]]]] ', '3,1: YOU');
  await pressAndWait(game, 'saa2]]] d3 d]]]]] ', '3,2: WIN');
  await pressAndWait(game, 'ss1 ddd]]] ', '6,4: flag');
}

describe.concurrent('Proofs', () => {
  test('a proof made by one player is solved by another, and stays solved', async ({ sandbox }) => {
    const author = await openIndex(sandbox);
    await pressAndWait(author, 'o', WORKSHOP);
    await paintProof(author);
    await chooseInMenu(author, 'Title, hint and size', 'Width');
    await pressAndWait(author, `${CLEAR_LINE}Three Steps${KEY.enter}`, 'Three Steps · Workshop');
    await pressAndWait(author, 'v', 'Solvable in 3 moves');
    await chooseInMenu(author, 'Share', 'Copy this code');
    // The code is taken as whole rows, as if the player had selected it with the mouse.
    const [code] = await author.waitForText(/^ *VGP(?:.+\n)+/m);
    await quit(author);

    const friendOptions = { env: { VOID_GLADIATOR_HOME: join(sandbox.tempFolder, 'friend') } };
    const friend = await openIndex(sandbox, friendOptions);
    expect(friend.screen.text()).not.toMatch(/Three Steps/i);
    await pressAndWait(friend, 'g', 'Paste a share code');
    await pressAndWait(friend, `\x1b[200~${code}\x1b[201~${KEY.enter}`, 'is new to the Index');
    await pressAndWait(friend, 'j', 'Added "Three Steps"');
    await pressAndWait(friend, ESCAPE, /► +· 1\. Three Steps/);
    await pressAndWait(friend, KEY.enter, 'Restart');
    await pressAndWait(friend, 'ddd', 'Proved in 3 moves');
    await quit(friend);

    const restarted = await openIndex(sandbox, friendOptions);
    await pressAndWait(restarted, 'a', '1. Three Steps');
    expect(restarted.screen.text()).toMatch(/★ 1\. Three Steps +3 +3/);
  });

  test('a half-done proof is there after Ctrl-C, with its undo history and its hint', async ({
    sandbox,
  }) => {
    const game = await openIndex(sandbox);
    await pressAndWait(game, KEY.enter, 'Restart');
    await pressAndWait(game, 'h', 'for the rule to change');
    // Three quick presses of one key would be taken for the repeat of a held key.
    await pressAndWait(game, '?', 'costs the star');
    await pressAndWait(game, 'h', 'This way wins');
    await pressAndWait(game, '  ', 'Moves 2');
    await quit(game);

    const restarted = await openIndex(sandbox);
    expect(restarted.screen.text()).toMatch(/► ◐ +1\. /);
    await pressAndWait(restarted, KEY.enter, /Moves 2 .* Hinted/);
    await pressAndWait(restarted, 'z', 'Moves 1');
  });

  test('a draft painted with the mouse is there after a quit', async ({ sandbox }) => {
    mkdirSync(sandbox.dataFolder);
    writeFileSync(join(sandbox.dataFolder, 'settings.json'), '{ "mouse": true }');
    const game = await openIndex(sandbox);
    await clickAndWait(game, 'Workshop', WORKSHOP);
    await clickAndWait(game, 'Nouns', 'Brush: HERO');
    await clickAndWait(game, 'ROCK', 'Brush: ROCK');
    const corner = game.screen.find('╭');
    const cell = (x) => ({ column: corner.column + 2 + 5 * x, row: corner.row + 3 });
    const drag = mouseReport(0, cell(0)) + mouseReport(32, cell(3)) + mouseReport(0, cell(3), 'm');
    await pressAndWait(game, drag, '4,2: ROCK');
    await pressAndWait(game, mouseReport(2, cell(2)) + mouseReport(2, cell(2), 'm'), '3,2: empty');
    await quit(game);

    const restarted = await openIndex(sandbox);
    await pressAndWait(restarted, 'o', WORKSHOP);
    expect(restarted.screen.text()).toContain('│ROCK ROCK');
    expect(restarted.screen.text().match(/ROCK/g)).toHaveLength(3);
  });

  test('a long code typed as keys is refused if truncated, and accepted if complete', async ({
    sandbox,
  }) => {
    const incompressibleText = (index) => createHash('sha512').update(`${index}`).digest('hex');
    const levels = Array.from({ length: 100 }, (_, index) => {
      return { id: `p${index}`, hint: incompressibleText(index), rows: ['#.'] };
    });
    const file = join(sandbox.tempFolder, 'long.json');
    writeFileSync(file, JSON.stringify({ version: 1, id: 'long', title: 'Long', levels }));
    const [code] = /VGP\S+/.exec((await sandbox.runPiped(['proofs', 'share', file])).stdout);
    const lines = code.match(/.{1,70}/g).map((line) => `${line}\r`);
    expect(code.length).toBeGreaterThan(10_000);

    const game = await openIndex(sandbox);
    await pressAndWait(game, 'g', 'Paste a share code');
    game.type(lines.slice(0, -1).join(''));
    await game.waitUntil(() => unwrappedText(game).includes('The code is cut short'));
    await pressAndWait(game, CLEAR_LINE + lines.join(''), '"Long" (100 proofs) is new');
    expect(existsSync(join(sandbox.dataFolder, 'proofs', 'packs'))).toBe(false);
  });
});
