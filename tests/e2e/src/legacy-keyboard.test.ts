// Measures how far the novice bot gets on a terminal that reports no key releases.
// KEYBOARD_RUNS=100 gives the full figures.
import { expect, test } from 'vitest';
import {
  createNovice,
  createLegacyKeyboardNovice,
  playToLastWave,
} from './testing/legacy-keyboard/keyboard-bot.ts';
import { STEERING_STYLES } from './testing/legacy-keyboard/key-presser.ts';
import { createLegacyKeyboard } from './testing/legacy-keyboard/simulated-keyboard.ts';

const RUNS = Number(process.env.KEYBOARD_RUNS ?? 5);
/** The median of a few runs is imprecise, so a small sample has a lower minimum. */
const IS_LARGE_SAMPLE = RUNS >= 20;
const MIN_RATIO = IS_LARGE_SAMPLE ? 0.7 : 0.5;

/** Returns the median wave reached, by nearest rank, on the same seeds that `simulate` uses. */
function medianWave(sourceFor) {
  const seeds = Array.from({ length: RUNS }, (_, index) => `sim-${index + 1}`);
  const waves = seeds.map((seed) => playToLastWave(seed, sourceFor(seed)));
  return waves.sort((a, b) => a - b)[Math.ceil(RUNS / 2) - 1];
}

test('a held key repeats until a second key is pressed, and does not resume', () => {
  const keys = createLegacyKeyboard();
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
  `pressing its keys again at each turn, the novice reaches ${MIN_RATIO * 100}% of its usual median wave`,
  { timeout: RUNS * 60_000 },
  () => {
    const usual = medianWave(createNovice);
    function measureRatio(style) {
      const wave = medianWave((seed) => createLegacyKeyboardNovice(seed, STEERING_STYLES[style]));
      const percent = Math.round((100 * wave) / usual);
      console.log(`${RUNS} seeds, ${style}: median wave ${wave} of a usual ${usual}, ${percent}%`);
      return wave / usual;
    }
    // The naive style is printed only for comparison: its bytes do not show the intended move.
    if (IS_LARGE_SAMPLE) measureRatio('naive');
    expect(measureRatio('pressAgain')).toBeGreaterThanOrEqual(MIN_RATIO);
  },
);
