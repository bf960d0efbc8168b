import { CHUNK_SAMPLES } from '../sample-rate.ts';

/** One chunk of sound, where 1 is full scale. */
export interface StereoChunk {
  left: Float64Array;
  right: Float64Array;
}

export const createStereoChunk = (): StereoChunk => ({
  left: new Float64Array(CHUNK_SAMPLES),
  right: new Float64Array(CHUNK_SAMPLES),
});

export function clearChunk({ left, right }: StereoChunk): void {
  left.fill(0);
  right.fill(0);
}
