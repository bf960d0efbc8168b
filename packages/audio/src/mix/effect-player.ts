// Plays cues: finds each one's effect, limits the voices by priority, and asks for ducking.
import type { SoundEffect, SoundPriority, Sounds } from '@void-gladiator/protocol';
import { clamp, createRandom, findById, randomBetween } from '@void-gladiator/shared';
import { CHUNK_MS } from '../sample-rate.ts';
import type { Cue } from '../sound-update.ts';
import type { StereoChunk } from '../synth/stereo-chunk.ts';
import { createVoice, fadeOut, isSounding, renderVoices, type Voice } from '../synth/voice.ts';

export const MAX_EFFECT_VOICES = 16;
const STEAL_FADE_MS = 8;
/** An effect that repeats within this time is quieter, down to `MIN_REPEAT_GAINS`, so it tires less. */
const REPEAT_MS = 450;
const MIN_REPEAT_GAINS: Record<SoundPriority, number> = {
  detail: 0.6,
  action: 0.65,
  event: 1,
  warning: 0.7,
  vital: 1,
};

const RANKS: Record<SoundPriority, number> = {
  detail: 0,
  action: 1,
  event: 2,
  warning: 3,
  vital: 4,
};

export const informs = ({ priority }: SoundEffect): boolean => RANKS[priority] >= RANKS.warning;

/** Returns the effect of a cue such as `gun:secutor`, or else that of its kind, `gun`. */
export function findEffect(effects: Sounds['effects'], id: string): SoundEffect | undefined {
  return findById(effects, id) ?? findById(effects, id.replace(/:.*/s, ''));
}

export interface EffectPlayer {
  play(cue: Cue): void;
  /** Adds the next chunk of the effects that inform to one chunk, and of the rest to the other. */
  render(informing: StereoChunk, others: StereoChunk): void;
  /** The gain that the informing cues now ask of everything else. */
  duckGain(): number;
}

export function createEffectPlayer(effects: Sounds['effects']): EffectPlayer {
  const random = createRandom('effects');
  const informingVoices: Voice[] = [];
  const otherVoices: Voice[] = [];
  /** The voices that count toward the limit, oldest first. */
  let slots: { voice: Voice; rank: number }[] = [];
  let ducks: { gain: number; untilMs: number }[] = [];
  const lastStartsMs = new Map<SoundEffect, number>();
  let chunks = 0;

  /** If every slot is taken, ends the oldest of the least important voices, unless it outranks. */
  function makeRoom(rank: number): boolean {
    slots = slots.filter(({ voice }) => isSounding(voice));
    if (slots.length < MAX_EFFECT_VOICES) return true;
    const weakest = slots.reduce((least, slot) => (slot.rank < least.rank ? slot : least));
    if (weakest.rank > rank) return false;
    fadeOut(weakest.voice, STEAL_FADE_MS);
    slots.splice(slots.indexOf(weakest), 1);
    return true;
  }

  return {
    play({ id, pan = 0, gain = 1 }) {
      const effect = findEffect(effects, id);
      if (!effect) return;
      const { tones, priority, minGapMs, pitchSpread, duck } = effect;
      const nowMs = chunks * CHUNK_MS;
      const gapMs = nowMs - (lastStartsMs.get(effect) ?? -Infinity);
      if (gapMs < minGapMs || !makeRoom(RANKS[priority])) return;
      lastStartsMs.set(effect, nowMs);
      const repeatGain = clamp(gapMs / REPEAT_MS, MIN_REPEAT_GAINS[priority], 1);
      const pitch = 1 + randomBetween(random, -pitchSpread, pitchSpread);
      const voice = createVoice(tones, { pitch, pan, gain: gain * repeatGain }, random);
      slots.push({ voice, rank: RANKS[priority] });
      (informs(effect) ? informingVoices : otherVoices).push(voice);
      if (!duck) return;
      ducks = ducks.filter(({ untilMs }) => untilMs > nowMs);
      ducks.push({ gain: 10 ** (-duck.db / 20), untilMs: nowMs + duck.ms });
    },
    render(informing, others) {
      renderVoices(informingVoices, informing);
      renderVoices(otherVoices, others);
      chunks++;
    },
    duckGain() {
      let lowest = 1;
      for (const { gain, untilMs } of ducks)
        if (untilMs > chunks * CHUNK_MS) lowest = Math.min(lowest, gain);
      return lowest;
    },
  };
}
