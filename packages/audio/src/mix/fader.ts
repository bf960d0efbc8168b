import { clamp } from '@void-gladiator/shared';
import { CHUNK_MS, CHUNK_SAMPLES } from '../sample-rate.ts';
import type { StereoChunk } from '../synth/stereo-chunk.ts';

/** Adds `source` to `out`, at a gain that moves smoothly toward `target`. */
export type Fader = (source: StereoChunk, out: StereoChunk, target: number) => void;

/** The times are for a move between 1 and 0. The fader starts at its first target. */
export function createFader(fallMs: number, riseMs: number): Fader {
  const state = { gain: NaN };
  return (source, { left, right }, target) => {
    let gain = Number.isNaN(state.gain) ? target : state.gain;
    state.gain = clamp(target, gain - CHUNK_MS / fallMs, gain + CHUNK_MS / riseMs);
    const step = (state.gain - gain) / CHUNK_SAMPLES;
    for (let i = 0; i < left.length; i++) {
      gain += step;
      left[i] = (left[i] ?? 0) + (source.left[i] ?? 0) * gain;
      right[i] = (right[i] ?? 0) + (source.right[i] ?? 0) * gain;
    }
  };
}
