import { MAX_FAVOUR, type CrowdSound } from '@void-gladiator/protocol';
import { clamp, createRandom, randomBetween } from '@void-gladiator/shared';
import { CHUNK_MS } from '../sample-rate.ts';
import type { StereoChunk } from '../synth/stereo-chunk.ts';
import { createVoice, renderVoices, type Voice } from '../synth/voice.ts';

/** An excited crowd is higher in pitch, by up to this fraction. */
const MAX_PITCH_RISE = 0.25;
const MAX_PAN = 0.9;
/** The time between two voices varies by this fraction, so that the crowd has no rhythm. */
const TIMING_SPREAD = 0.4;

/** Adds the crowd's next chunk to `out`. Without a level of Favour, the crowd dies away. */
export type Crowd = (out: StereoChunk, favour: number | undefined) => void;

export function createCrowd(sound: CrowdSound): Crowd {
  const random = createRandom('crowd');
  const around1 = (spread: number): number => randomBetween(random, 1 - spread, 1 + spread);
  const timers = sound.map((layer) => ({ layer, waitMs: 0 }));
  const voices: Voice[] = [];

  function startDueVoices(excitement: number): void {
    for (const timer of timers) {
      timer.waitMs -= CHUNK_MS;
      if (timer.waitMs > 0) continue;
      const { tones, everyMs, pitchSpread, gain: gains } = timer.layer;
      timer.waitMs = everyMs * around1(TIMING_SPREAD);
      const gain = gains[0] + (gains[1] - gains[0]) * excitement;
      const pitch = around1(pitchSpread) * (1 + MAX_PITCH_RISE * excitement);
      const pan = randomBetween(random, -MAX_PAN, MAX_PAN);
      if (gain > 0) voices.push(createVoice(tones, { gain, pitch, pan }, random));
    }
  }

  return (out, favour) => {
    if (favour !== undefined) startDueVoices(clamp((favour - 1) / (MAX_FAVOUR - 1), 0, 1));
    renderVoices(voices, out);
  };
}
