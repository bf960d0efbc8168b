import type { Tone } from '@void-gladiator/protocol';
import type { Random } from '@void-gladiator/shared';
import { CHUNK_MS } from '../sample-rate.ts';
import {
  createOscillator,
  hasEnded,
  renderOscillator,
  type Oscillator,
  type PlayOptions,
} from './oscillator.ts';
import type { StereoChunk } from './stereo-chunk.ts';

/** One sound that is playing: an effect, a note, or a voice in the crowd. */
export interface Voice {
  oscillators: Oscillator[];
  /** Falls from 1 to 0 after `fadeOut`. */
  fade: number;
  fadePerChunk: number;
}

export const createVoice = (
  tones: readonly Tone[],
  options: PlayOptions,
  random: Random,
): Voice => ({
  oscillators: tones.map((tone) => createOscillator(tone, options, random)),
  fade: 1,
  fadePerChunk: 0,
});

/** Ends a voice early, without a click. */
export function fadeOut(voice: Voice, ms: number): void {
  voice.fadePerChunk = CHUNK_MS / ms;
}

export const isSounding = ({ fade, oscillators }: Voice): boolean =>
  fade > 0 && !oscillators.every(hasEnded);

/** Adds the next chunk of each voice to `out`, and removes the voices that have ended. */
export function renderVoices(voices: Voice[], out: StereoChunk): void {
  let kept = 0;
  for (const voice of voices) {
    voice.fade = Math.max(0, voice.fade - voice.fadePerChunk);
    for (const oscillator of voice.oscillators) renderOscillator(oscillator, out, voice.fade);
    if (isSounding(voice)) voices[kept++] = voice;
  }
  if (kept < voices.length) voices.length = kept;
}
