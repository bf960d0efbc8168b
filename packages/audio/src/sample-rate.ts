import { TICKS_PER_SECOND } from '@void-gladiator/shared';

export const SAMPLE_RATE = 44100;

/** For each channel. A tick of interleaved stereo has twice as many values. */
export const SAMPLES_PER_TICK = SAMPLE_RATE / TICKS_PER_SECOND;

/**
 * The mixer works in chunks of this many samples (1.6 ms), whatever size of block it is asked for.
 * Envelopes, glides and gains are worked out once a chunk. A tick is a whole number of chunks.
 */
export const CHUNK_SAMPLES = 70;

export const CHUNK_MS = (CHUNK_SAMPLES * 1000) / SAMPLE_RATE;
