import type { Sounds } from '@void-gladiator/protocol';
import { msToSamples, SAMPLE_RATE } from '../sample-rate.ts';
import type { SoundUpdate } from '../sound-update.ts';

/** Each is 0 to 1. The crowd follows `effects`. */
export interface Volumes {
  effects: number;
  music: number;
}

export interface Mixer {
  apply(update: SoundUpdate): void;
  setVolumes(volumes: Volumes): void;
  /** Fills `out` with the next samples, as interleaved stereo. */
  render(out: Int16Array): void;
}

export function createMixer(sounds: Sounds): Mixer {
  let voices: { hz: number; gain: number; length: number; age: number }[] = [];
  let volume = 1;
  return {
    apply({ cues }) {
      for (const { id } of cues) {
        const effect = sounds.effects[id];
        if (effect) voices.push({ ...effect, length: msToSamples(effect.ms), age: 0 });
      }
    },
    setVolumes({ effects }) {
      volume = effects;
    },
    render(out) {
      for (let index = 0; index < out.length; index += 2) {
        let sum = 0;
        for (const voice of voices) {
          const level = voice.gain * Math.max(0, 1 - voice.age / voice.length);
          sum += level * Math.sin((2 * Math.PI * voice.hz * voice.age++) / SAMPLE_RATE);
        }
        out.fill(Math.tanh(sum * volume) * 30000, index, index + 2);
      }
      voices = voices.filter(({ age, length }) => age < length);
    },
  };
}
