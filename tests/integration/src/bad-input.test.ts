import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { KEY } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN, PAUSED } from './testing/screen-text.ts';
import { SHELL_MODES } from './testing/terminal-modes.ts';

/** Matches any control sequence except one that sets a colour. */
const MODE_CHANGE = /\x1b(?!\[[\d;]*m)/;

/**
 * Bytes that could end the game: Ctrl-C, Ctrl-Z, Q, the confirm keys (`ESC O M` is Enter), and the
 * first bytes of Greek, Cyrillic and Hebrew letters, which count as the keys in their places.
 */
const EXIT_BYTES = Buffer.from('\x03\x1aqQjJeEM \r\n\xce\xcf\xd0\xd1\xd7', 'latin1');
const SEQUENCE_PREFIXES = [
  '\x1b',
  '\x1b[',
  '\x1bO',
  '\x1b[<',
  '\x1b[1;',
  '\x1b[?',
  '\x1b]',
  '\x1bP',
];

function randomBytes(seed) {
  const byte = fc.nat(255).filter((value) => !EXIT_BYTES.includes(value));
  const piece = fc.tuple(
    fc.constantFrom('', ...SEQUENCE_PREFIXES),
    fc.array(byte, { maxLength: 12 }),
  );
  const pieces = fc.sample(piece, { seed, numRuns: 2000, unbiased: true });
  return Buffer.concat(pieces.flat().map((part) => Buffer.from(part)));
}

describe.concurrent('bad input', () => {
  test('with no terminal, the game says that it needs one', async ({ sandbox }) => {
    const { exitCode, stdout, stderr } = await sandbox.runPiped(['play']);
    expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
    expect(stderr).toMatch(/^error: .*needs a terminal.*\n$/);
  });

  test.for([
    ['--colour', 2, "unknown option '--colour'"],
    ['--color mauve', 2, 'truecolor'],
    ['play --wave 0', 2, '--wave'],
    ['dance', 2, "unknown command 'dance'"],
    ['--help', 0, 'Usage: void-gladiator'],
  ])('`%s` exits with %i and switches on no mode', async ([line, status, text], { sandbox }) => {
    const game = sandbox.launch(line.split(' '));
    expect(await game.waitForExit()).toBe(status);
    expect(game.output()).toContain(text);
    expect(game.output()).not.toMatch(MODE_CHANGE);
  });

  test('a window shrunk to one cell and back leaves the fight paused', async ({ sandbox }) => {
    const game = sandbox.launch(['play']);
    await game.waitForText(FIGHT_SCREEN);
    game.resize(79, 24);
    await game.waitForText(/80×24.*79×24/);
    game.resize(20, 5);
    await game.waitForText('20×5');

    const outputLength = game.output().length;
    game.resize(1, 1);
    await game.waitUntil(() => game.output().length > outputLength);

    game.resize(80, 24);
    await game.waitForText(PAUSED);
    game.type(KEY.pause);
    await game.waitUntil(() => !game.screen.find(PAUSED));
    await game.waitForText(FIGHT_SCREEN);
  });

  test('a game started in a small window can be left with Q', async ({ sandbox }) => {
    const game = sandbox.launch([], { columns: 40, rows: 10 });
    await game.waitForText('too small');
    game.type(KEY.quit);
    expect(await game.waitForExit()).toBe(0);
  });

  test.for([1, 2, 3])('random bytes (seed %i) do no harm', async (seed, { sandbox }) => {
    const game = sandbox.launch(['play', '--seed', 'ember']);
    await game.waitForText(FIGHT_SCREEN);
    const bytes = randomBytes(seed);
    for (let start = 0; start < bytes.length; start += 500) {
      game.type(bytes.subarray(start, start + 500));
      // The delay spreads the bytes over many ticks.
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    // Ends any unfinished escape sequence. Status 130 then shows that the game read every byte.
    game.type(`\x1b\\\x1b[201~${KEY.ctrlC}`);

    expect(await game.waitForExit(), game.screen.text()).toBe(130);
    expect(game.screen.modes()).toEqual(SHELL_MODES);
  });
});
