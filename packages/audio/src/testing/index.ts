// For tests: rendering updates, measuring samples, and the parts that check content's sounds.
import { createMixer } from '../mix/mixer.ts';
import { SAMPLE_RATE, SAMPLES_PER_TICK } from '../sample-rate.ts';

export { findEffect, informs } from '../mix/effect-player.ts';
export * from '../music/notation.ts';

const TICK_VALUES = SAMPLES_PER_TICK * 2;
const FULL_SCALE = 32768;

/** Applies one update a tick, and returns the interleaved samples. */
export function renderUpdates(sounds, updates, volumes = { effects: 1, music: 1 }) {
  const mixer = createMixer(sounds);
  mixer.setVolumes(volumes);
  const samples = new Int16Array(updates.length * TICK_VALUES);
  updates.forEach((update, tick) => {
    mixer.apply(update);
    mixer.render(sliceTicks(samples, tick, tick + 1));
  });
  return samples;
}

/** `update`, held for some ticks. Its cues come on the first tick only. */
export const hold = (ticks, update = {}) =>
  Array.from({ length: ticks }, (_, tick) => ({
    ...update,
    cues: (tick === 0 && update.cues) || [],
  }));

export const sliceTicks = (samples, from, to = Infinity) =>
  samples.subarray(from * TICK_VALUES, to * TICK_VALUES);

export const peakOf = (samples) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) / FULL_SCALE;

/** In dBFS. */
export const rmsDb = (samples) =>
  10 * Math.log10(samples.reduce((sum, x) => sum + (x / FULL_SCALE) ** 2, 0) / samples.length);

const FFT_SIZE = 2 ** 14;
/** The ends of a slice are faded, so that cutting it adds nothing to the spectrum. */
const EDGE_SAMPLES = 140;

/** The level between two frequencies, in dBFS, of a slice of up to 11 ticks. */
export function bandDb(samples, [lowHz, highHz]) {
  const length = samples.length / 2;
  if (length > FFT_SIZE) throw new RangeError('The slice is too long.');
  // The two channels are the real and imaginary parts of one signal.
  const [re, im] = [new Float64Array(FFT_SIZE), new Float64Array(FFT_SIZE)];
  for (let i = 0; i < length; i++) {
    const edge = Math.min(1, i / EDGE_SAMPLES, (length - i) / EDGE_SAMPLES);
    const scale = Math.sin((edge * Math.PI) / 2) ** 2 / FULL_SCALE;
    re[reverseBits(i)] = samples[2 * i] * scale;
    im[reverseBits(i)] = samples[2 * i + 1] * scale;
  }
  transform(re, im);
  const binOf = (hz) => Math.ceil((hz * FFT_SIZE) / SAMPLE_RATE);
  let power = 0;
  for (let bin = binOf(lowHz); bin < binOf(highHz); bin++)
    for (const each of [bin, FFT_SIZE - bin]) power += re[each] ** 2 + im[each] ** 2;
  return 10 * Math.log10(power / FFT_SIZE / samples.length);
}

function reverseBits(index) {
  let reversed = 0;
  for (let bit = 1; bit < FFT_SIZE; bit *= 2) reversed = reversed * 2 + (index & bit ? 1 : 0);
  return reversed;
}

/** A radix-2 FFT in place. Its input is in bit-reversed order. */
function transform(re, im) {
  for (let half = 1; half < FFT_SIZE; half *= 2) {
    for (let k = 0; k < half; k++) {
      const [cos, sin] = [Math.cos((Math.PI * k) / half), -Math.sin((Math.PI * k) / half)];
      for (let i = k; i < FFT_SIZE; i += 2 * half) {
        const turnedRe = re[i + half] * cos - im[i + half] * sin;
        const turnedIm = re[i + half] * sin + im[i + half] * cos;
        re[i + half] = re[i] - turnedRe;
        im[i + half] = im[i] - turnedIm;
        re[i] += turnedRe;
        im[i] += turnedIm;
      }
    }
  }
}
