// The last stage of the mix. It removes DC, keeps peaks under a ceiling, and makes 16-bit samples.
import { CHUNK_MS, CHUNK_SAMPLES, SAMPLE_RATE } from '../sample-rate.ts';
import { createStereoChunk, type StereoChunk } from '../synth/stereo-chunk.ts';

/** 1 dB under full scale. */
const CEILING = 0.89;
const RELEASE_MS = 250;
const HIGH_PASS_HZ = 20;
const FULL_SCALE = 32767;
/** Keeps a decaying filter away from denormal numbers, which are slow. */
export const DENORMAL_GUARD = 1e-18;

/** Copies a channel without its DC, and returns the copy's peak. */
type DcBlocker = (source: Float64Array, out: Float64Array) => number;

function createDcBlocker(): DcBlocker {
  const rate = (2 * Math.PI * HIGH_PASS_HZ) / SAMPLE_RATE;
  const state = { offset: 0 };
  return (source, out) => {
    let { offset } = state;
    let peak = 0;
    for (let i = 0; i < source.length; i++) {
      const sample = (source[i] ?? 0) + DENORMAL_GUARD - offset;
      offset += sample * rate;
      out[i] = sample;
      if (Math.abs(sample) > peak) peak = Math.abs(sample);
    }
    state.offset = offset;
    return peak;
  };
}

/**
 * The returned function takes a chunk, and writes the one before it to `out`, interleaved. Looking
 * a chunk ahead lets the gain fall smoothly before a peak arrives.
 */
export function createLimiter(): (chunk: StereoChunk, out: Int16Array) => void {
  const [blockLeft, blockRight] = [createDcBlocker(), createDcBlocker()];
  let [held, next] = [createStereoChunk(), createStereoChunk()];
  const state = { gain: 1, heldPeak: 0 };
  return (chunk, out) => {
    const peak = Math.max(blockLeft(chunk.left, next.left), blockRight(chunk.right, next.right));
    const safeGain = CEILING / Math.max(CEILING, peak, state.heldPeak);
    const toGain = Math.min(safeGain, state.gain + CHUNK_MS / RELEASE_MS);
    const step = ((toGain - state.gain) * FULL_SCALE) / CHUNK_SAMPLES;
    const { left, right } = held;
    let scale = state.gain * FULL_SCALE;
    for (let i = 0; i < left.length; i++) {
      scale += step;
      out[2 * i] = (left[i] ?? 0) * scale;
      out[2 * i + 1] = (right[i] ?? 0) * scale;
    }
    state.gain = toGain;
    state.heldPeak = peak;
    [held, next] = [next, held];
  };
}
