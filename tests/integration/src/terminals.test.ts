import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { createEmulatedScreen } from './testing/emulated-screen.ts';
import { KEY } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN } from './testing/screen-text.ts';
import { PLAYER_ENV, runPiped } from './testing/workspace.ts';

const NOT_ASCII = /\P{ASCII}/u;
const KITTY_FLAGS_REPLY = '\x1b[?31u';
const OVER_SSH = { COLORTERM: '' };
const IN_GNU_SCREEN = { TERM: 'screen.xterm-256color', STY: '1.pts-0.host' };

async function startFightWith(sandbox, env) {
  const game = sandbox.launch(['play'], { env });
  await game.waitForText(FIGHT_SCREEN);
  return game;
}

function writeSettings({ dataFolder }, settings) {
  mkdirSync(dataFolder);
  writeFileSync(join(dataFolder, 'settings.json'), JSON.stringify(settings));
}

async function readDoctorReport(sandbox, env, flags = []) {
  const { stdout } = await runPiped(sandbox.gameCommand(['doctor', ...flags]), {
    env: { ...PLAYER_ENV, VOID_GLADIATOR_HOME: sandbox.dataFolder, ...env },
  });
  return stdout.replace(/\s+/g, ' ');
}

describe.concurrent('the game', () => {
  test.for([
    ['true colour in Alacritty over SSH', { ...OVER_SSH, TERM: 'alacritty' }, ['2']],
    ['256 colours in tmux over SSH', { ...OVER_SSH, TERM: 'tmux-256color' }, ['5']],
    ['true colour with CI set', { CI: '1' }, ['2']],
    ['true colour with an empty NO_COLOR', { NO_COLOR: '' }, ['2']],
    ['256 colours in GNU screen, despite COLORTERM', IN_GNU_SCREEN, ['5']],
  ])('draws in %s', async ([, env, forms], { sandbox }) => {
    const game = await startFightWith(sandbox, env);
    // A colour is `38;2;R;G;B` in true colour, and `38;5;N` in 256 colours.
    const used = Array.from(
      game.output().matchAll(/\[(?:\d+;)?[34]8;([25]);/g),
      ([, form]) => form,
    );
    expect([...new Set(used)]).toEqual(forms);
  });

  test('draws in ASCII when the locale is not UTF-8', async ({ sandbox }) => {
    const game = await startFightWith(sandbox, { LC_ALL: 'C' });
    expect(game.output()).not.toMatch(NOT_ASCII);
  });

  test('draws in Unicode whatever the locale, if Settings say so', async ({ sandbox }) => {
    writeSettings(sandbox, { glyphs: 'unicode' });
    const game = await startFightWith(sandbox, { LC_ALL: 'C' });
    expect(game.output()).toMatch(NOT_ASCII);
  });

  test('leaves a clean screen where there is no alternate one', async ({ sandbox }) => {
    const game = await startFightWith(sandbox, IN_GNU_SCREEN);
    game.type(KEY.ctrlC);
    await game.waitForExit();

    const screen = createEmulatedScreen(80, 24, () => undefined);
    const output = game.output().replaceAll('\x1b[?1049h', '').replaceAll('\x1b[?1049l', '');
    await new Promise((done) => screen.write(`${output}prompt`, done));
    expect(screen.text().trimEnd()).toBe('prompt');
  });

  test.for([[[]], [['play']], [['proofs']], [['host', '--bind', '127.0.0.1']]])(
    'refuses a dumb terminal in plain text, when given %j',
    async ([args], { sandbox }) => {
      const game = sandbox.launch(args, { env: { TERM: 'dumb' } });
      await game.waitUntil(() => game.output() !== '', 'any output');
      expect(game.output()).not.toContain('\x1b');
      expect(await game.waitForExit()).toBe(1);
      expect(game.output()).toContain('TERM is dumb');
    },
  );
});

test('with key releases, a fight has the wheel reported as the mouse, and a menu does not', async ({
  sandbox,
}) => {
  const game = await startFightWith(sandbox, {});
  const waitForMouse = (mode) =>
    game.waitUntil(() => game.screen.modes().mouse === mode, `mouse mode ${mode}`);
  expect(game.screen.modes().mouse).toBe('none');
  game.type(KITTY_FLAGS_REPLY);
  await waitForMouse('any');
  game.type(KEY.pause);
  await waitForMouse('none');
});

describe.concurrent('doctor', () => {
  test.for([
    [{ ...OVER_SSH, TERM: 'foot' }, 'Colour truecolor, because TERM is foot'],
    [IN_GNU_SCREEN, 'Colour 256, because COLORTERM is truecolor, but GNU screen shows only 256'],
    [{ NO_COLOR: '1' }, 'Colour none, because NO_COLOR is 1'],
    [{ LC_ALL: 'C' }, 'Glyphs ascii, because LC_ALL is C, which is not UTF-8'],
    [{ LANG: 'fr_FR.UTF-8' }, 'Glyphs unicode, because LANG is fr_FR.UTF-8'],
    [{ TERM: 'tmux-256color' }, 'pauses a fight only with "set -g focus-events on"'],
    [IN_GNU_SCREEN, 'leaving the window does not pause a fight'],
  ])('with %j says: %s', async ([env, text], { sandbox }) => {
    expect(await readDoctorReport(sandbox, env)).toContain(text);
  });

  test.for([
    [['--color', '256'], 'glyphs: pixels need true colour and a window of 128 x 38'],
    [[], 'Graphics glyphs: pixels need a window of 128 x 38'],
    [['--graphics', 'Pixels'], 'Graphics pixels, because it is chosen on the command line'],
    [['--graphics', 'pixels', '--ascii'], 'Graphics glyphs, because pixels need Unicode'],
  ])('with the flags %j says: %s', async ([flags, text], { sandbox }) => {
    expect(await readDoctorReport(sandbox, {}, flags)).toContain(text);
  });

  test('says when a flag or a setting overrides what it detects', async ({ sandbox }) => {
    writeSettings(sandbox, { glyphs: 'unicode', colors: '256' });
    const report = await readDoctorReport(sandbox, { LC_ALL: 'C' }, ['--color', '16']);
    expect(report).toContain(
      '16, because it is chosen on the command line Auto would give truecolor',
    );
    expect(report).toContain('unicode, because it is chosen in Settings Auto would give ascii');
  });

  test('prints only its report on a dumb terminal', async ({ sandbox }) => {
    const game = sandbox.launch(['doctor'], { env: { TERM: 'dumb' } });
    await game.waitUntil(() => game.output() !== '', 'any output');
    expect(game.output()).not.toContain('\x1b');
    expect(await game.waitForExit()).toBe(0);
    expect(game.output()).toContain('none, because TERM is dumb');
  });
});
