// A clip's sound as a WAV file: 16-bit PCM in stereo.
import {
  createCueTracker,
  createMixer,
  SAMPLE_RATE,
  SAMPLES_PER_TICK,
} from '@void-gladiator/audio';
import type { Sounds } from '@void-gladiator/protocol';
import { ReplayError } from '@void-gladiator/replay';
import { formatDuration } from '@void-gladiator/ui';
import { findClipEnd, generateClipFrames, type Clip } from './clip.ts';
import { progressStep, reportProgress, type ExportStep } from './export-step.ts';

const CHANNELS = 2;
const BYTES_PER_VALUE = 2;
const BYTES_PER_SAMPLE = CHANNELS * BYTES_PER_VALUE;
const FORMAT_CHUNK_BYTES = 16;
const PCM_FORMAT = 1;

const WAV_HEADER_BYTES = 44;

/** The most frames that fit in a WAV file, whose sizes have 32 bits. It is over six hours. */
const MAX_WAV_FRAMES = Math.floor(
  (2 ** 32 - WAV_HEADER_BYTES) / (SAMPLES_PER_TICK * BYTES_PER_SAMPLE),
);

const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));
const uint16 = (value: number): number[] => [value & 0xff, (value >>> 8) & 0xff];
const uint32 = (value: number): number[] => [...uint16(value), ...uint16(value >>> 16)];

/** The start of a file that has `dataBytes` of samples after it. */
const createWavHeader = (dataBytes: number): Uint8Array =>
  Uint8Array.from([
    ...ascii('RIFF'),
    // The size of all that follows this field.
    ...uint32(WAV_HEADER_BYTES - 8 + dataBytes),
    ...ascii('WAVEfmt '),
    ...uint32(FORMAT_CHUNK_BYTES),
    ...uint16(PCM_FORMAT),
    ...uint16(CHANNELS),
    ...uint32(SAMPLE_RATE),
    ...uint32(SAMPLE_RATE * BYTES_PER_SAMPLE),
    ...uint16(BYTES_PER_SAMPLE),
    ...uint16(8 * BYTES_PER_VALUE),
    ...ascii('data'),
    ...uint32(dataBytes),
  ]);

/** The part of the time that goes on finding the clip's end. */
const MEASURING_SHARE = 0.05;

/** The clip's sound at full volume, a tick at a time. Throws a `ReplayError` if it is too long. */
export function* generateWav(clip: Clip, sounds: Sounds): Generator<ExportStep> {
  if (clip.to - clip.from > MAX_WAV_FRAMES)
    throw new ReplayError(
      `a WAV file holds at most ${formatDuration(MAX_WAV_FRAMES)}. Choose a part with export --from and --to.`,
    );
  const to = yield* reportProgress(findClipEnd(clip), 0, MEASURING_SHARE);
  const ticks = to - clip.from;
  const header = createWavHeader(ticks * SAMPLES_PER_TICK * BYTES_PER_SAMPLE);
  yield { bytes: header, progress: MEASURING_SHARE };

  const tracker = createCueTracker();
  const mixer = createMixer(sounds);
  mixer.setVolumes({ effects: 1, music: 1 });
  const values = new Int16Array(CHANNELS * SAMPLES_PER_TICK);
  for (const { frame, tick } of generateClipFrames({ ...clip, to })) {
    mixer.apply(tracker.update(frame));
    mixer.render(values);
    const progress = 1 - (1 - MEASURING_SHARE) * (1 - (tick + 1) / ticks);
    yield tick < 0 ? progressStep(MEASURING_SHARE) : { bytes: toLittleEndian(values), progress };
  }
}

function toLittleEndian(values: Int16Array): Uint8Array {
  const bytes = new DataView(new ArrayBuffer(values.byteLength));
  values.forEach((value, index) => bytes.setInt16(index * BYTES_PER_VALUE, value, true));
  return new Uint8Array(bytes.buffer);
}
