// How far the novice bot gets on a terminal that reports no key releases.
// KEYBOARD_RUNS=100 gives the full figures.
import { expect, test } from 'vitest';
import { novice, noviceAtLegacyKeyboard, waveReached } from './testing/legacy-keyboard-bot.ts';
import { createLegacyKeys, STEERING } from './testing/legacy-keyboard-fingers.ts';

const RUNS = Number(process.env.KEYBOARD_RUNS ?? 5);
/** The median of a handful of runs is rough, so it is held only to a lower floor. */
const IS_MEASURE = RUNS >= 20;
const MIN_SHARE = IS_MEASURE ? 0.7 : 0.5;

/** By nearest rank and on the same seeds as `simulate`. */
function medianWave(sourceFor) {
  const seeds = Array.from({ length: RUNS }, (_, index) => `sim-${index + 1}`);
  const waves = seeds.map((seed) => waveReached(seed, sourceFor(seed)));
  return waves.sort((a, b) => a - b)[Math.ceil(RUNS / 2) - 1];
}

test('a held key repeats until a second key is pressed, and does not resume', () => {
  const keys = createLegacyKeys();
  keys.press('w', 0);
  keys.press('k', 550);
  keys.release('k', 630);
  expect(keys.readUntil(3000)).toEqual([
    [0, 'w'],
    [500, 'w'],
    [533, 'w'],
    [550, 'k'],
  ]);
});

test(
  `pressing its keys afresh, the novice reaches ${MIN_SHARE * 100}% of its usual median wave`,
  { timeout: RUNS * 60_000 },
  () => {
    const usual = medianWave(novice);
    function shareWhen(style) {
      const wave = medianWave((seed) => noviceAtLegacyKeyboard(seed, STEERING[style]));
      const percent = Math.round((100 * wave) / usual);
      console.log(`${RUNS} seeds, ${style}: median wave ${wave} of a usual ${usual}, ${percent}%`);
      return wave / usual;
    }
    // For comparison only: the bytes of an unaware player do not say where they mean to go.
    if (IS_MEASURE) shareWhen('unaware');
    expect(shareWhen('afresh')).toBeGreaterThanOrEqual(MIN_SHARE);
  },
);
