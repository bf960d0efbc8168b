import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { clickText, KEY, pressUntilText, selectEntry } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN, PAUSED, unwrappedText } from './testing/screen-text.ts';

const NOT_ASCII = /[^\n -~]/;

const settingsFile = ({ dataFolder }) => join(dataFolder, 'settings.json');
const readSettings = (sandbox) => JSON.parse(readFileSync(settingsFile(sandbox), 'utf8'));

function writeSettings(sandbox, text) {
  mkdirSync(sandbox.dataFolder, { recursive: true });
  writeFileSync(settingsFile(sandbox), text);
}

async function choose(game, label) {
  await selectEntry(game, 's', label);
  game.type('j');
}

async function openSettings(game, pauseKey = KEY.pause) {
  await game.waitForText(FIGHT_SCREEN);
  game.type(pauseKey);
  await game.waitForText(PAUSED);
  await selectEntry(game, 's', 'Settings');
  await pressUntilText(game, { key: 'j', whileShowing: PAUSED, intervalMs: 1500 }, 'Auto-fire');
}

describe.concurrent('settings', () => {
  test('a key and the glyphs, changed with S and J, survive a restart', async ({ sandbox }) => {
    const game = sandbox.launch(['play']);
    await openSettings(game);
    await choose(game, 'Glyphs');
    await game.waitUntil(() => !NOT_ASCII.test(game.screen.text()), 'only ASCII');
    await choose(game, 'Keys');
    await game.waitForText('Move up');
    await choose(game, 'Pause');
    await game.waitForText('Press the key for Pause');
    game.type('o');
    await game.waitForText(/Pause\W+O\b/);
    game.type(KEY.ctrlC);
    await game.waitForExit();

    const restarted = sandbox.launch(['play']);
    await openSettings(restarted, 'o');
    expect(restarted.screen.text()).not.toMatch(NOT_ASCII);
  });

  test('a flag overrides a setting, and is not stored with a change', async ({ sandbox }) => {
    writeSettings(sandbox, '{ "colors": "256" }');
    const game = sandbox.launch(['play', '--color', 'none', '--graphics', 'glyphs', '--mute']);
    await openSettings(game);
    await game.waitForText(/Colours\W+None/);
    await game.waitForText(/Graphics\W+Glyphs/);
    await choose(game, 'Glide');
    await game.waitForText(/Glide\W+On/);
    expect(readSettings(sandbox)).toEqual({ version: 1, colors: '256', glide: true });
  });

  test('the mouse is reported only while it is on, and can turn itself off', async ({
    sandbox,
  }) => {
    const game = sandbox.launch(['play']);
    await openSettings(game);
    expect(game.screen.modes().mouse).toBe('none');
    await choose(game, 'Mouse');
    await game.waitUntil(() => game.screen.modes().mouse === 'any');
    await clickText(game, 'Palette');
    await game.waitForText(/Palette\W+Colour-blind/);
    await clickText(game, 'Mouse');
    await game.waitUntil(() => game.screen.modes().mouse === 'none');
    expect(readSettings(sandbox)).toMatchObject({ mouse: false, palette: 'colorblind' });
  });

  test('a bad value is named on the title, and the other settings still apply', async ({
    sandbox,
  }) => {
    writeSettings(sandbox, '\uFEFF{\r\n\r\n"Glyphs": "ASCII",\r\n"gameSpeed": "fast"\r\n}\r\n');
    const game = sandbox.launch();
    await game.waitUntil(() => unwrappedText(game).includes('gameSpeed cannot be "fast"'));
    expect(game.screen.text()).not.toMatch(NOT_ASCII);
  });
});
