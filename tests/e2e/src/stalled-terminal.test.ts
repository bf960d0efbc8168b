import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY, NONZERO_SCORE, PAUSED, test } from '@void-gladiator/integration/testing';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { parseReplayFile } from '@void-gladiator/replay';
import { describe, expect } from 'vitest';

const STALL_MS = 3000;
/** The logged play time starts and ends slightly apart from the game's first and last ticks. */
const TOLERANCE_TICKS = 4;

/** Starts a fight, stops reading its output, and waits until the buffer has been full a while. */
async function startStalledFight(sandbox, graphics) {
  const file = join(sandbox.tempFolder, 'stall-times.jsonl');
  const readTimes = () => JSON.parse(readFileSync(file, 'utf8').split('\n').at(-2));
  const game = sandbox.launch(
    ['play', '--seed', 'ember', '--color', 'truecolor', '--graphics', graphics],
    {
      columns: 240,
      rows: 70,
      preload: new URL('testing/log-stall-times.js', import.meta.url),
      env: { STALL_TIMES_FILE: file },
    },
  );
  await game.waitForText(NONZERO_SCORE);
  game.stopReading();
  game.type('a');

  // `game.waitUntil` cannot be used, since it waits for a whole frame and the screen is stalled.
  const waitUntilFullFor = (ms) =>
    expect.poll(() => readTimes().fullMs, { timeout: 60_000 }).toBeGreaterThan(ms);
  await waitUntilFullFor(STALL_MS);
  return { game, readTimes, waitUntilFullFor };
}

/** The replay has every tick. The run's record leaves out those of hit-stop. */
function countRecordedTicks({ dataFolder }) {
  const [name] = readdirSync(join(dataFolder, 'replays'));
  return parseReplayFile({ name, bytes: readFileSync(join(dataFolder, 'replays', name)) }).length;
}

describe.concurrent.for(['glyphs', 'pixels'])(
  'with %s, a terminal that reads nothing for three seconds',
  (graphics) => {
    test('costs the simulation no tick', async ({ sandbox }) => {
      const { game, readTimes } = await startStalledFight(sandbox, graphics);
      // The terminal stays stalled, so the game has no chance to catch up on missed ticks.
      game.type(KEY.ctrlC);
      await expect
        .poll(async () => (await sandbox.readScores()).recent, { timeout: 60_000, interval: 500 })
        .toHaveLength(1);

      const ticks = countRecordedTicks(sandbox);
      const ticksDue = (readTimes().playedMs / 1000) * TICKS_PER_SECOND;
      expect(Math.abs(ticks - ticksDue), `${ticks} of ${ticksDue}`).toBeLessThan(TOLERANCE_TICKS);
    });

    test('loses no key, and then shows what a full redraw would', async ({ sandbox }) => {
      const { game, readTimes, waitUntilFullFor } = await startStalledFight(sandbox, graphics);
      game.type(KEY.pause);
      await waitUntilFullFor(readTimes().fullMs + 500);
      game.resumeReading();
      await game.waitForText(PAUSED);
      const recovered = game.screen.cells();

      // On SIGCONT the game enters the alternate screen again, which clears it.
      const outputLength = game.output().length;
      game.sendSignal('SIGCONT');
      await game.waitUntil(
        () => game.output().includes('\x1b[?1049h', outputLength) && game.screen.find(PAUSED),
      );
      expect(recovered).toEqual(game.screen.cells());
    });
  },
);
