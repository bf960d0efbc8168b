import type { MusicPiece, Sounds } from '@void-gladiator/protocol';
import { createRandom, findById, randomBetween } from '@void-gladiator/shared';
import { CHUNK_MS } from '../sample-rate.ts';
import type { StereoChunk } from '../synth/stereo-chunk.ts';
import { createVoice, fadeOut, renderVoices, type Voice } from '../synth/voice.ts';
import { barMsOf, listBars, readBar, type Bar, type Note } from './notation.ts';

const A4 = 69;
/** When the music changes, the old piece fades for this long, and then the new one starts. */
const CHANGE_MS = 400;
/** A held note ends a little early, so that a repeated note is heard as two. */
const HELD_SHARE = 0.92;
const OFF_BEAT_GAIN = 0.8;
const GAIN_SPREAD = 0.08;

export interface MusicPlayer {
  /** Changes to a piece, unless it is playing already. `undefined` stops the music. */
  choose(key: string | undefined): void;
  /** Adds the next chunk to `out`. A change of Favour takes effect on the next beat. */
  render(out: StereoChunk, favour: number): void;
}

/** A place in a piece. */
interface Playhead {
  piece: MusicPiece;
  bars: Bar[];
  /** Negative while the piece waits to start. */
  elapsedMs: number;
  beat: number;
  /** The level of Favour at the start of this beat. */
  favour: number;
  /** The notes of this bar that have not yet started. */
  waiting: Note[];
}

export function createMusicPlayer({ music, defaultMusic }: Sounds): MusicPlayer {
  const random = createRandom('music');
  const voices: Voice[] = [];
  let playhead: Playhead | null = null;

  function startNote({ piece, favour }: Playhead, note: Note): void {
    const { part, tones, pitch, start, length } = note;
    if (favour < (part.fromFavour ?? 0)) return;
    const accent = Number.isInteger(start * piece.beatsPerBar) ? 1 : OFF_BEAT_GAIN;
    const options = {
      pitch: pitch === null ? 1 : 2 ** ((pitch - A4) / 12),
      gain: part.gain * accent * randomBetween(random, 1 - GAIN_SPREAD, 1 + GAIN_SPREAD),
      pan: part.pan ?? 0,
      heldMs: length * barMsOf(piece) * HELD_SHARE,
    };
    voices.push(createVoice(tones, options, random));
  }

  function startDueNotes(head: Playhead, favour: number): void {
    const { piece, bars } = head;
    const beats = (head.elapsedMs * piece.beatsPerMinute) / 60_000;
    const barNumber = Math.floor(beats / piece.beatsPerBar);
    if (Math.floor(beats) > head.beat) {
      head.beat++;
      head.favour = favour;
      const bar = bars[barNumber % bars.length];
      if (bar && head.beat % piece.beatsPerBar === 0) head.waiting = readBar(piece, bar);
    }
    const position = beats / piece.beatsPerBar - barNumber;
    while (head.waiting[0] && head.waiting[0].start <= position) {
      startNote(head, head.waiting[0]);
      head.waiting.shift();
    }
  }

  return {
    choose(key) {
      const piece = key === undefined ? undefined : (findById(music, key) ?? music[defaultMusic]);
      if (piece === playhead?.piece) return;
      for (const voice of voices) fadeOut(voice, CHANGE_MS);
      const elapsedMs = voices.length > 0 ? -CHANGE_MS : 0;
      playhead = piece
        ? { piece, bars: listBars(piece), elapsedMs, beat: -1, favour: 0, waiting: [] }
        : null;
    },
    render(out, favour) {
      if (playhead) {
        startDueNotes(playhead, favour);
        playhead.elapsedMs += CHUNK_MS;
      }
      renderVoices(voices, out);
    },
  };
}
