import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { KEY, PAUSED, SCORED } from './testing/player.ts';

const STALL_MS = 3000;
/** The witness starts and stops its count a moment apart from the game's first and last ticks. */
const EDGE_TICKS = 4;

/** A fight whose terminal has stopped reading, and whose buffer has been full for a while. */
async function stalledFight(computer) {
  const file = join(computer.scratch, 'witness');
  const witness = () => JSON.parse(readFileSync(file, 'utf8').split('\n').at(-2));
  const game = computer.launch(['play', '--seed', 'ember', '--color', 'truecolor'], {
    columns: 240,
    rows: 70,
    preload: 'witness',
    env: { WITNESS_FILE: file },
  });
  await game.sees(SCORED);
  game.stopReading();
  game.type('a');

  // Not the terminal's `until`: a stalled screen is stuck in the middle of a frame.
  const fullFor = (ms) =>
    expect.poll(() => witness().fullMs, { timeout: 60_000 }).toBeGreaterThan(ms);
  await fullFor(STALL_MS);
  return { game, witness, fullFor };
}

describe.concurrent('a terminal that takes nothing for three seconds', () => {
  test('costs the simulation no tick', async ({ computer }) => {
    const { game, witness } = await stalledFight(computer);
    // Still stalled, so the game has no chance to make up for lost time.
    game.type(KEY.ctrlC);
    await expect
      .poll(async () => (await computer.scores()).recent, { timeout: 60_000, interval: 500 })
      .toHaveLength(1);

    const [{ ticks }] = (await computer.scores()).recent;
    const ticksDue = (witness().playedMs / 1000) * TICKS_PER_SECOND;
    expect(Math.abs(ticks - ticksDue), `${ticks} of ${ticksDue}`).toBeLessThan(EDGE_TICKS);
  });

  test('loses no key, and then shows what a full redraw would', async ({ computer }) => {
    const { game, witness, fullFor } = await stalledFight(computer);
    game.type(KEY.pause);
    await fullFor(witness().fullMs + 500);
    game.resumeReading();
    await game.sees(PAUSED);
    const recovered = game.screen.cells();

    // On SIGCONT the game enters the alternate screen anew, which clears it.
    const seen = game.output().length;
    game.signal('SIGCONT');
    await game.until(() => game.output().includes('\x1b[?1049h', seen) && game.screen.find(PAUSED));
    expect(recovered).toEqual(game.screen.cells());
  });
});
