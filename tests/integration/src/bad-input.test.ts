import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { FIGHT, KEY, PAUSED } from './testing/player.ts';
import { SHELL_MODES } from './testing/screen.ts';

/** Any control sequence but a colour. */
const MODE_CHANGE = /\x1b(?!\[[\d;]*m)/;

/** Ctrl-C, Ctrl-Z, Q, and the keys that could choose Quit. `ESC O M` is the keypad's Enter. */
const WAYS_OUT = Buffer.from('\x03\x1aqQjJeEM \r\n');
const OPENINGS = ['\x1b', '\x1b[', '\x1bO', '\x1b[<', '\x1b[1;', '\x1b[?', '\x1b]', '\x1bP'];

function noise(seed) {
  const byte = fc.nat(255).filter((value) => !WAYS_OUT.includes(value));
  const piece = fc.tuple(fc.constantFrom('', ...OPENINGS), fc.array(byte, { maxLength: 12 }));
  const pieces = fc.sample(piece, { seed, numRuns: 2000, unbiased: true });
  return Buffer.concat(pieces.flat().map((part) => Buffer.from(part)));
}

describe.concurrent('bad input', () => {
  test('with no terminal, the game says that it needs one', async ({ computer }) => {
    const { exitCode, stdout, stderr } = await computer.pipe(['play']);
    expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
    expect(stderr).toMatch(/^error: .*needs a terminal.*\n$/);
  });

  test.for([
    ['--colour', 2, "unknown option '--colour'"],
    ['--color mauve', 2, 'truecolor'],
    ['play --wave 0', 2, '--wave'],
    ['dance', 2, "unknown command 'dance'"],
    ['--help', 0, 'Usage: void-gladiator'],
  ])('`%s` exits with %i and switches on no mode', async ([line, status, text], { computer }) => {
    const game = computer.launch(line.split(' '));
    expect(await game.exit()).toBe(status);
    expect(game.output()).toContain(text);
    expect(game.output()).not.toMatch(MODE_CHANGE);
  });

  test('a window shrunk to one cell and back leaves the fight paused', async ({ computer }) => {
    const game = computer.launch(['play']);
    await game.sees(FIGHT);
    game.resize(79, 24);
    await game.sees(/80×24.*79×24/);
    game.resize(20, 5);
    await game.sees('20×5');

    const seen = game.output().length;
    game.resize(1, 1);
    await game.until(() => game.output().length > seen);

    game.resize(80, 24);
    await game.sees(PAUSED);
    game.type(KEY.pause);
    await game.until(() => !game.screen.find(PAUSED));
    await game.sees(FIGHT);
  });

  test('a game started in a small window can be left with Q', async ({ computer }) => {
    const game = computer.launch([], { columns: 40, rows: 10 });
    await game.sees('too small');
    game.type(KEY.quit);
    expect(await game.exit()).toBe(0);
  });

  test.for([1, 2, 3])('random bytes (seed %i) do no harm', async (seed, { computer }) => {
    const game = computer.launch(['play', '--seed', 'ember']);
    await game.sees(FIGHT);
    const bytes = noise(seed);
    for (let at = 0; at < bytes.length; at += 500) {
      game.type(bytes.subarray(at, at + 500));
      // Spreads the noise over many ticks.
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    // Ends whatever sequence is open. Status 130 then shows that the game read to the end.
    game.type(`\x1b\\\x1b[201~${KEY.ctrlC}`);

    expect(await game.exit(), game.screen.text()).toBe(130);
    expect(game.screen.modes()).toEqual(SHELL_MODES);
  });
});
