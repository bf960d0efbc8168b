import { TICKS_PER_SECOND } from '@void-gladiator/shared';

export const SAMPLE_RATE = 44100;

/** For each channel. A tick of interleaved stereo has twice as many values. */
export const SAMPLES_PER_TICK = SAMPLE_RATE / TICKS_PER_SECOND;

export const msToSamples = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);
