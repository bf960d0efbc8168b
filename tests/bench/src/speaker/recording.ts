// What was heard and when, and the measurements that are taken from that.
import { SAMPLE_RATE } from '@void-gladiator/audio';

const BYTES_PER_SAMPLE = 4;
const SAMPLES_PER_MS = SAMPLE_RATE / 1000;
/** The crowd is never silent, so this many zeros in both channels mean that the device ran dry. */
const MIN_GAP_SAMPLES = 16;
const BASS_FILTER_SAMPLES = 1;
const FULL_SCALE = 32767;

/** A piece of 16-bit stereo from the recorder. */
export interface RecordedChunk {
  bytes: Buffer;
  arrivedMs: number;
}

/** Indexes count samples for each channel. */
export interface Recording {
  /** Interleaved stereo. */
  values: Int16Array;
  /** When a sample was played: its chunk's arrival, less the length of the rest of the chunk. */
  timeOf(index: number): number;
  indexAt(timeMs: number): number;
}

export function joinChunks(chunks: readonly RecordedChunk[]): Recording {
  let length = 0;
  const ends = chunks.map(({ bytes, arrivedMs }) => ({
    index: Math.floor((length += bytes.length) / BYTES_PER_SAMPLE),
    arrivedMs,
  }));
  const bytes = Uint8Array.from(Buffer.concat(chunks.map((chunk) => chunk.bytes)));
  return {
    values: new Int16Array(bytes.buffer, 0, length >> 1),
    timeOf(index) {
      const end = ends.find((each) => each.index > index);
      return end ? end.arrivedMs - (end.index - index) / SAMPLES_PER_MS : NaN;
    },
    indexAt: (timeMs) => ends.findLast(({ arrivedMs }) => arrivedMs <= timeMs)?.index ?? 0,
  };
}

export const toMono = (values: Int16Array): Float64Array =>
  Float64Array.from(
    { length: values.length >> 1 },
    (_, index) => (values[2 * index] ?? 0) + (values[2 * index + 1] ?? 0),
  );

/** Subtracts from each sample the one before it, so that the bass does not decide a match. */
export const removeBass = (samples: Float64Array): Float64Array =>
  samples.subarray(BASS_FILTER_SAMPLES).map((value, index) => value - (samples[index] ?? 0));

/** Returns where `wanted` fits `heard` best, and how well: their correlation there, from 0 to 1. */
function findBestMatch(
  heard: Float64Array,
  wanted: Float64Array,
): { index: number; correlation: number } {
  const wantedEnergy = wanted.reduce((total, value) => total + value * value, 0);
  let best = { index: 0, correlation: 0 };
  for (let index = 0; index + wanted.length <= heard.length; index++) {
    let product = 0;
    let heardEnergy = 0;
    for (let offset = 0; offset < wanted.length; offset++) {
      const value = heard[index + offset] ?? 0;
      product += value * (wanted[offset] ?? 0);
      heardEnergy += value * value;
    }
    const correlation = product / Math.sqrt(heardEnergy * wantedEnergy);
    if (correlation > best.correlation) best = { index, correlation };
  }
  return best;
}

/** Returns where `wanted` is first heard, if anywhere. A parry can recharge a second dash just after. */
export function findFirstMatch(
  heard: Float64Array,
  wanted: Float64Array,
  minCorrelation: number,
): number | null {
  const { index, correlation } = findBestMatch(heard, wanted);
  if (correlation < minCorrelation) return null;
  return findFirstMatch(heard.subarray(0, index), wanted, minCorrelation) ?? index;
}

/** The length of each run of silence, in milliseconds. */
export function listGapsMs(values: Int16Array): number[] {
  const gaps: number[] = [];
  let zeros = 0;
  for (let index = 0; index <= values.length; index++) {
    if (values[index] === 0) zeros++;
    else {
      if (zeros >= 2 * MIN_GAP_SAMPLES) gaps.push(zeros / 2 / SAMPLES_PER_MS);
      zeros = 0;
    }
  }
  return gaps;
}

export const countClipped = (values: Int16Array): number =>
  values.filter((value) => Math.abs(value) >= FULL_SCALE).length;
