// A small reverb: four delay lines that feed each other through a Hadamard matrix.
import type { StereoChunk } from '../synth/stereo-chunk.ts';
import { DENORMAL_GUARD } from './limiter.ts';

/** In samples. They are prime, so that their echoes seldom coincide. */
const [DELAY_A, DELAY_B, DELAY_C, DELAY_D] = [1559, 2099, 2693, 3433];
const LINE_SIZE = 4096;
const MASK = LINE_SIZE - 1;
/** What is left after each trip round the lines. The matrix doubles the level, hence the half. */
const FEEDBACK = 0.76 / 2;
const WET_GAIN = 0.16;
/** One-pole filter rates that keep the reverb between about 250 Hz and 2.5 kHz. */
const [LOW_CUT_RATE, HIGH_CUT_RATE] = [0.035, 0.3];

/** The returned function adds reverb to a chunk, in place. */
export function createReverb(): (chunk: StereoChunk) => void {
  const createLine = (): Float32Array => new Float32Array(LINE_SIZE);
  const [lineA, lineB, lineC, lineD] = [createLine(), createLine(), createLine(), createLine()];
  const state = { position: 0, bass: 0, input: 0 };
  return ({ left, right }) => {
    let { position, bass, input } = state;
    for (let i = 0; i < left.length; i++) {
      const dry = (left[i] ?? 0) + (right[i] ?? 0) + DENORMAL_GUARD;
      bass += (dry - bass) * LOW_CUT_RATE;
      input += (dry - bass - input) * HIGH_CUT_RATE + DENORMAL_GUARD;
      const a = lineA[(position - DELAY_A) & MASK] ?? 0;
      const b = lineB[(position - DELAY_B) & MASK] ?? 0;
      const c = lineC[(position - DELAY_C) & MASK] ?? 0;
      const d = lineD[(position - DELAY_D) & MASK] ?? 0;
      lineA[position] = (a + b + c + d) * FEEDBACK + input;
      lineB[position] = (a - b + c - d) * FEEDBACK - input;
      lineC[position] = (a + b - c - d) * FEEDBACK + input;
      lineD[position] = (a - b - c + d) * FEEDBACK + input;
      left[i] = (left[i] ?? 0) + (a + d) * WET_GAIN;
      right[i] = (right[i] ?? 0) + (b + c) * WET_GAIN;
      position = (position + 1) & MASK;
    }
    state.position = position;
    state.bass = bass;
    state.input = input;
  };
}
