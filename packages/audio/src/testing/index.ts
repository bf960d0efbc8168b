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

/** The level between two frequencies, in dBFS, through Butterworth filters of the eighth order. */
export function bandDb(samples, [lowHz, highHz]) {
  const signal = Float64Array.from(samples);
  for (const q of [0.51, 0.6, 0.9, 2.56]) {
    for (const channel of [0, 1]) {
      applyBiquad(signal, channel, 'high-pass', lowHz, q);
      applyBiquad(signal, channel, 'low-pass', highHz, q);
    }
  }
  return rmsDb(signal);
}

function applyBiquad(signal, channel, type, hz, q) {
  const angle = (2 * Math.PI * hz) / SAMPLE_RATE;
  const [cos, alpha] = [Math.cos(angle), Math.sin(angle) / (2 * q)];
  const b1 = type === 'low-pass' ? 1 - cos : -1 - cos;
  const b0 = Math.abs(b1) / 2;
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  for (let i = channel; i < signal.length; i += 2) {
    const y = (b0 * (signal[i] + x2) + b1 * x1 + 2 * cos * y1 - (1 - alpha) * y2) / (1 + alpha);
    x2 = x1;
    x1 = signal[i];
    y2 = y1;
    y1 = signal[i] = y;
  }
}
