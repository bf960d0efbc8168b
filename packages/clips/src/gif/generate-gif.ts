import { TICKS_PER_SECOND, type PixelArt } from '@void-gladiator/protocol';
import { findBestRange } from '../best-range.ts';
import { findClipEnd, generateClipFrames, type Clip, type ClipRange } from '../clip.ts';
import { progressStep, reportProgress, type ExportStep } from '../export-step.ts';
import { createFramePacer } from './frame-pacer.ts';
import { createGifEncoder } from './gif-encoder.ts';
import { createGifPainter } from './gif-painter.ts';
import { GIF_SIZE } from './layout.ts';

export interface GifRequest extends Pick<Clip, 'source' | 'createFrame'> {
  /**
   * Without `from`, the GIF is the best ten seconds before `to`, or of the whole run. With `from`
   * alone, it is the ten seconds from there.
   */
  range?: Partial<ClipRange>;
}

export const BEST_CLIP_FRAMES = 10 * TICKS_PER_SECOND;
/** Painting and encoding a frame takes about as long as scanning this many. */
const SCANNED_FRAMES_PER_PAINTED = 80;

/** A looping GIF that plays at true speed. Returns the frames of the replay that it shows. */
export function* generateGif(
  { source, createFrame, range: { from, to } = {} }: GifRequest,
  art: PixelArt,
): Generator<ExportStep, ClipRange> {
  const end = Math.min(to ?? (from ?? Infinity) + BEST_CLIP_FRAMES, source.length());
  const scanned = Math.max(1, end - (from ?? 0));
  const painted = from === undefined ? Math.min(scanned, BEST_CLIP_FRAMES) : scanned;
  const scanShare = scanned / (scanned + painted * SCANNED_FRAMES_PER_PAINTED);
  const search =
    from === undefined
      ? findBestRange(source, BEST_CLIP_FRAMES, end)
      : findReadableRange({ source, createFrame, from, to: end });
  const range = yield* reportProgress(search, 0, scanShare);
  yield* encodeClip({ source, createFrame, ...range }, art, scanShare);
  return range;
}

/** A GIF needs a frame, so if the replay turns out to end before the clip, it gets the last. */
function* findReadableRange(clip: Clip): Generator<number, ClipRange> {
  const to = Math.min(yield* findClipEnd(clip), clip.source.length());
  return { from: Math.min(clip.from, to - 1), to };
}

/** A GIF's delays are whole hundredths of a second, so they are 3, 4 and 3 for three ticks. */
const toCentiseconds = (ticks: number): number => Math.round((100 * ticks) / TICKS_PER_SECOND);

function* encodeClip(clip: Clip, art: PixelArt, firstProgress: number): Generator<ExportStep> {
  const ticks = clip.to - clip.from;
  const painter = createGifPainter(clip.source.looksAt(clip.from), art);
  const encoder = createGifEncoder(GIF_SIZE);
  const pacer = createFramePacer();
  let nextTick = 0;
  for (const { frame, tick } of generateClipFrames(clip)) {
    painter.advance(frame);
    const progress = firstProgress + ((1 - firstProgress) * Math.max(0, tick)) / ticks;
    if (tick < nextTick) {
      yield progressStep(progress);
      continue;
    }
    nextTick = Math.min(ticks, tick + pacer.chooseTicks(tick));
    const delay = toCentiseconds(nextTick) - toCentiseconds(tick);
    const picture = painter.paint();
    yield progressStep(progress);
    const bytes = encoder.encodeFrame(picture, delay);
    pacer.addFrame(bytes.length);
    yield { bytes, progress };
  }
  yield { bytes: encoder.finish(), progress: 1 };
}
