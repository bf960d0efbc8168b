import {
  TICKS_PER_SECOND,
  type Frame,
  type PlaybackView,
  type View,
} from '@void-gladiator/protocol';
import type { ReplaySource } from '@void-gladiator/replay';

/** `from` and `to` are indexes of a replay's frames, and `to` is not included. */
export interface ClipRange {
  from: number;
  to: number;
}

/** A part of a replay. */
export interface Clip extends ClipRange {
  source: ReplaySource;
  /** The replay viewer's function, so that a clip looks and sounds as the viewer does. */
  createFrame(view: View, playback: PlaybackView): Frame;
}

const LEAD_IN_FRAMES = 2 * TICKS_PER_SECOND;

/**
 * The clip's Frames, each with its tick in the clip. Those with a negative tick are to be played but
 * not written, so that effects are under way at the start. A damaged replay ends the clip early.
 */
export function* generateClipFrames({
  source,
  from,
  to,
  createFrame,
}: Clip): Generator<{ frame: Frame; tick: number }> {
  for (let index = Math.max(0, from - LEAD_IN_FRAMES); index < to; index++) {
    const view = source.viewAt(index);
    if (index >= source.length()) return;
    const playback = { looks: source.looksAt(index), seekCount: 0, timeline: null };
    yield { frame: createFrame(view, playback), tick: index - from };
  }
}

/** Decoding this many frames takes a few milliseconds. */
export const FRAMES_PER_SCAN_STEP = 30;

/**
 * Returns where the clip really ends, since damage in a replay is found only by decoding it.
 * It yields its progress, from 0 to 1.
 */
export function* findClipEnd({ source, from, to }: Clip): Generator<number, number> {
  const end = (): number => Math.max(from, Math.min(to, source.length()));
  const start = Math.max(0, from - LEAD_IN_FRAMES);
  for (let index = start; index < end(); index++) {
    if (index % FRAMES_PER_SCAN_STEP === 0) yield (index - start) / (end() - start);
    source.viewAt(index);
  }
  return end();
}
