import { describe, expect } from 'vitest';
import { KEY, pressUntilText, standUntilGameOver } from './testing/player-actions.ts';
import { FAST_CLOCK } from './testing/preloads/index.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN, GAME_OVER } from './testing/screen-text.ts';

const SEED = "it's $(x) <b>😀";

/** Returns the text that the game asked the terminal to copy. */
async function loseAndShare(game) {
  await standUntilGameOver(game);
  const press = { key: 't', whileShowing: GAME_OVER, intervalMs: 700 };
  await pressUntilText(game, press, 'if your terminal allows');
  const [, base64] = game.output().match(/\x1b\]52;c;([\w+/=]+)\x07/);
  return Buffer.from(base64, 'base64').toString();
}

const outputAfterGame = (game) => game.output().split('\x1b[?1049l').at(-1);

describe.concurrent('sharing', () => {
  test.for([
    ['Ctrl-C', (game) => game.type(KEY.ctrlC)],
    ['SIGTERM', (game) => game.sendSignal('SIGTERM')],
  ])('the result is copied, and printed after %s', async ([, end], { sandbox }) => {
    const game = sandbox.launch(['play', '--seed', SEED, '--difficulty', 'legend'], FAST_CLOCK);
    const copied = await loseAndShare(game);
    expect(copied).toContain("🟥\nvoid-gladiator play --seed 'it'\\''s $(x) <b>😀' --gladiator");
    end(game);
    await game.waitForExit();
    expect(outputAfterGame(game)).toContain(`\r\n${copied.replaceAll('\n', '\r\n')}\r\n`);
  });

  test('in ASCII the screen and the print have no emoji, and the copy has', async ({ sandbox }) => {
    const options = { ...FAST_CLOCK, env: { TMUX: 'a socket' } };
    const game = sandbox.launch(['play', '--day', '2024-02-29', '--ascii'], options);
    expect(await loseAndShare(game)).toMatch(/🟥\nvoid-gladiator play --day 2024-02-29$/);
    expect(game.screen.text()).toMatch(/First try - played late[^]*x fallen[^]*set-clipboard on/);
    game.type(KEY.ctrlC);
    await game.waitForExit();
    expect(outputAfterGame(game)).toMatch(/x\r\nvoid-gladiator play --day 2024-02-29\r\n/);
    expect(outputAfterGame(game)).not.toMatch(/\P{ASCII}/u);
  });

  test('a Daily that is killed has been played', async ({ sandbox }) => {
    const game = sandbox.launch(['play', '--mode', 'daily']);
    await game.waitForText(FIGHT_SCREEN);
    game.sendSignal('SIGKILL');
    await game.waitForExit();
    expect((await sandbox.readScores()).daily).toMatchObject({ streak: 1, longestStreak: 1 });
    expect((await sandbox.runPiped(['scores'])).stdout).toContain('Daily streak: 1 day');
  });

  test.for([
    [['--day', '9999-01-01'], 'has not come yet'],
    [['--day', '2025-02-29'], 'Give a real date'],
    [['--day', '2025-02-28', '--mode', 'blitz'], '--day does not fit Blitz'],
    [['--day', '2025-02-28', '--seed', 'x'], '--seed does not fit Daily'],
  ])('play %j is refused', async ([flags, reason], { sandbox }) => {
    const { exitCode, stderr } = await sandbox.runPiped(['play', ...flags]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(reason)]);
  });
});
