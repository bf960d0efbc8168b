import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { FIGHT, KEY, PAUSED, unwrapped } from './testing/player.ts';

const NOT_ASCII = /[^\n -~]/;
const SELECTED = /[►>] +(\w+(?:[ -]\w+)*)/;

const fileOf = ({ home }) => join(home, 'settings.json');
const stored = (computer) => JSON.parse(readFileSync(fileOf(computer), 'utf8'));

function plant(computer, text) {
  mkdirSync(computer.home, { recursive: true });
  writeFileSync(fileOf(computer), text);
}

async function stepTo(game, label) {
  const selected = () => SELECTED.exec(game.screen.text())?.[1];
  for (let now = await game.until(selected); now !== label; now = selected()) {
    game.type('s');
    await game.until(() => selected() !== now, `a step down from ${now}`);
  }
}

async function choose(game, label) {
  await stepTo(game, label);
  game.type('j');
}

async function openSettings(game, pauseKey = KEY.pause) {
  await game.sees(FIGHT);
  game.type(pauseKey);
  await game.sees(PAUSED);
  await stepTo(game, 'Settings');
  // A pause takes no confirm until the keys have been quiet.
  const presses = setInterval(() => game.screen.find(PAUSED) && game.type('j'), 1500);
  await game.sees('Auto-fire').finally(() => clearInterval(presses));
}

async function click(game, text) {
  const { column, row } = await game.until(() => game.screen.find(text), text);
  game.type(`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`);
}

describe.concurrent('settings', () => {
  test('a key and the glyphs, changed with S and J, outlast a restart', async ({ computer }) => {
    const game = computer.launch(['play']);
    await openSettings(game);
    await choose(game, 'Glyphs');
    await game.until(() => !NOT_ASCII.test(game.screen.text()), 'ASCII alone');
    await choose(game, 'Keys');
    await game.sees('Move up');
    await choose(game, 'Pause');
    await game.sees('Press the key for Pause');
    game.type('o');
    await game.sees(/Pause\W+O\b/);
    game.type(KEY.ctrlC);
    await game.exit();

    const again = computer.launch(['play']);
    await openSettings(again, 'o');
    expect(again.screen.text()).not.toMatch(NOT_ASCII);
  });

  test('a flag overrides a setting, and is not stored with a change', async ({ computer }) => {
    plant(computer, '{ "colors": "256" }');
    const game = computer.launch(['play', '--color', 'none']);
    await openSettings(game);
    await game.sees(/Colours\W+None/);
    await choose(game, 'Glide');
    await game.sees(/Glide\W+On/);
    expect(stored(computer)).toEqual({ version: 1, colors: '256', glide: true });
  });

  test('the mouse is reported only while it is on, and can turn itself off', async ({
    computer,
  }) => {
    const game = computer.launch(['play']);
    await openSettings(game);
    expect(game.screen.modes().mouse).toBe('none');
    await choose(game, 'Mouse');
    await game.until(() => game.screen.modes().mouse === 'any');
    await click(game, 'Palette');
    await game.sees(/Palette\W+Colour-blind/);
    await click(game, 'Mouse');
    await game.until(() => game.screen.modes().mouse === 'none');
    expect(stored(computer)).toMatchObject({ mouse: false, palette: 'colorblind' });
  });

  test('a bad value is named on the title, and the others hold', async ({ computer }) => {
    plant(computer, '\uFEFF{\r\n\r\n"Glyphs": "ASCII",\r\n"gameSpeed": "fast"\r\n}\r\n');
    const game = computer.launch();
    await game.until(() => unwrapped(game).includes('gameSpeed cannot be "fast"'));
    expect(game.screen.text()).not.toMatch(NOT_ASCII);
  });
});
