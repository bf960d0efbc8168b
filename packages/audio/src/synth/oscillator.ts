// Plays one Tone. This is the mixer's inner loop.
import type { Glide, Tone } from '@void-gladiator/protocol';
import { clamp, randomFraction, type Random } from '@void-gladiator/shared';
import { CHUNK_MS, CHUNK_SAMPLES, SAMPLE_RATE } from '../sample-rate.ts';
import type { StereoChunk } from './stereo-chunk.ts';
import { getWavetable, TABLE_SIZE } from './wavetables.ts';

const DEFAULT_ATTACK_MS = 3;
const DEFAULT_LOW_PASS_Q = 0.8;
const DEFAULT_NOISE_Q = 1.5;
const MAX_FILTER_HZ = 14_000;
const RADIANS_PER_HZ_MS = (2 * Math.PI) / 1000;

/** How to play a Tone this time. */
export interface PlayOptions {
  /** Multiplies the pitch. */
  pitch: number;
  gain: number;
  /** From -1 (left) to 1 (right). */
  pan: number;
  /** Replaces the length of each tone that holds its level. */
  heldMs?: number;
}

/** A Tone with its defaults filled in, so that all have one shape, and its state. */
export interface Oscillator {
  /** `null` for noise. */
  table: Float32Array | null;
  fromHz: number;
  toHz: number;
  fromBrightness: number;
  toBrightness: number;
  q: number;
  vibratoHz: number;
  vibratoDepth: number;
  tremoloHz: number;
  tremoloDepth: number;
  attackMs: number;
  releaseMs: number;
  lengthMs: number;
  leftGain: number;
  rightGain: number;
  /** Negative until the tone's delay is over. */
  ageMs: number;
  level: number;
  phase: number;
  noiseBits: number;
  filterBand: number;
  filterLow: number;
}

const toGlide = (value: number | Glide): Glide =>
  typeof value === 'number' ? [value, value] : value;

const glide = (from: number, to: number, progress: number): number =>
  from === to ? from : from * Math.exp(Math.log(to / from) * progress);

export function createOscillator(tone: Tone, options: PlayOptions, random: Random): Oscillator {
  const { pitch, gain, pan, heldMs = tone.ms } = options;
  const [fromHz, toHz] = toGlide(tone.hz);
  const [fromBrightness, toBrightness] = toGlide(tone.brightness ?? 0);
  const panAngle = ((clamp(pan, -1, 1) + 1) * Math.PI) / 4;
  return {
    table: tone.wave === 'noise' ? null : getWavetable(tone.wave, Math.max(fromHz, toHz) * pitch),
    fromHz: fromHz * pitch,
    toHz: toHz * pitch,
    fromBrightness,
    toBrightness,
    q: tone.q ?? (tone.wave === 'noise' ? DEFAULT_NOISE_Q : DEFAULT_LOW_PASS_Q),
    vibratoHz: tone.vibrato?.hz ?? 0,
    vibratoDepth: tone.vibrato?.depth ?? 0,
    tremoloHz: tone.tremolo?.hz ?? 0,
    tremoloDepth: tone.tremolo?.depth ?? 0,
    attackMs: tone.attackMs ?? DEFAULT_ATTACK_MS,
    releaseMs: tone.releaseMs ?? 0,
    lengthMs: tone.releaseMs ? heldMs + tone.releaseMs : tone.ms,
    leftGain: tone.gain * gain * Math.SQRT2 * Math.cos(panAngle),
    rightGain: tone.gain * gain * Math.SQRT2 * Math.sin(panAngle),
    ageMs: -(tone.delayMs ?? 0),
    level: 0,
    phase: 0,
    noiseBits: (randomFraction(random) * 2 ** 32) | 0,
    filterBand: 0,
    filterLow: 0,
  };
}

export const hasEnded = ({ ageMs, lengthMs }: Oscillator): boolean => ageMs >= lengthMs;

/** The level from 0 to 1. It starts and ends at 0, so that no tone clicks. */
function envelopeOf(oscillator: Oscillator): number {
  const { ageMs, lengthMs, attackMs, releaseMs, tremoloHz, tremoloDepth } = oscillator;
  const remaining = clamp((lengthMs - ageMs) / (releaseMs || lengthMs - attackMs), 0, 1);
  const level = Math.min(1, ageMs / attackMs) * remaining * remaining * (releaseMs ? 1 : remaining);
  if (tremoloDepth === 0) return level;
  return level * (1 - (tremoloDepth * (1 - Math.cos(ageMs * tremoloHz * RADIANS_PER_HZ_MS))) / 2);
}

const samples = new Float64Array(CHUNK_SAMPLES);

function readTable(oscillator: Oscillator, table: Float32Array, hz: number): void {
  const step = (hz * TABLE_SIZE) / SAMPLE_RATE;
  const mask = TABLE_SIZE - 1;
  let { phase } = oscillator;
  for (let i = 0; i < samples.length; i++) {
    const whole = phase | 0;
    const index = whole & mask;
    const before = table[index] ?? 0;
    samples[i] = before + ((table[index + 1] ?? 0) - before) * (phase - whole);
    phase += step;
  }
  oscillator.phase = phase % TABLE_SIZE;
}

/** White noise, scaled so that a band of any width is about as loud as a pitched tone. */
function makeNoise(oscillator: Oscillator, hz: number): void {
  const scale = Math.sqrt(SAMPLE_RATE / (4 * hz * oscillator.q)) / 2 ** 31;
  let bits = oscillator.noiseBits;
  for (let i = 0; i < samples.length; i++) {
    bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
    samples[i] = bits * scale;
  }
  oscillator.noiseBits = bits;
}

/** A trapezoidal state-variable filter: band-pass for noise, and low-pass for the other waves. */
function filter(oscillator: Oscillator, hz: number): void {
  const g = Math.tan((Math.PI * Math.min(hz, MAX_FILTER_HZ)) / SAMPLE_RATE);
  const a1 = 1 / (1 + g * (g + 1 / oscillator.q));
  const a2 = g * a1;
  const a3 = g * a2;
  const isBandPass = oscillator.table === null;
  let { filterBand, filterLow } = oscillator;
  for (let i = 0; i < samples.length; i++) {
    const input = (samples[i] ?? 0) - filterLow;
    const band = a1 * filterBand + a2 * input;
    const low = filterLow + a2 * filterBand + a3 * input;
    filterBand = 2 * band - filterBand;
    filterLow = 2 * low - filterLow;
    samples[i] = isBandPass ? band : low;
  }
  oscillator.filterBand = filterBand;
  oscillator.filterLow = filterLow;
}

function addSamples(oscillator: Oscillator, { left, right }: StereoChunk, toLevel: number): void {
  const { leftGain, rightGain } = oscillator;
  let { level } = oscillator;
  const step = (toLevel - level) / CHUNK_SAMPLES;
  for (let i = 0; i < samples.length; i++) {
    level += step;
    const sample = (samples[i] ?? 0) * level;
    left[i] = (left[i] ?? 0) + sample * leftGain;
    right[i] = (right[i] ?? 0) + sample * rightGain;
  }
  oscillator.level = toLevel;
}

/** Adds the oscillator's next chunk to `out`. `fade` scales its envelope. */
export function renderOscillator(oscillator: Oscillator, out: StereoChunk, fade: number): void {
  if (hasEnded(oscillator)) return;
  oscillator.ageMs += CHUNK_MS;
  const { ageMs, table, vibratoHz, vibratoDepth, fromBrightness, toBrightness } = oscillator;
  if (ageMs <= 0) return;
  const progress = ageMs / oscillator.lengthMs;
  let hz = glide(oscillator.fromHz, oscillator.toHz, progress);
  if (vibratoDepth > 0) hz *= 1 + vibratoDepth * Math.sin(ageMs * vibratoHz * RADIANS_PER_HZ_MS);
  if (table === null) {
    makeNoise(oscillator, hz);
    filter(oscillator, hz);
  } else {
    readTable(oscillator, table, hz);
    if (fromBrightness > 0) filter(oscillator, hz * glide(fromBrightness, toBrightness, progress));
  }
  addSamples(oscillator, out, envelopeOf(oscillator) * fade);
}
