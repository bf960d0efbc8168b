import { TICKS_PER_SECOND, type PixelArt } from '@void-gladiator/protocol';
import { findBestRange } from '../best-range.ts';
import { findClipEnd, generateClipFrames, type Clip, type ClipRange } from '../clip.ts';
import { progressStep, reportProgress, type ExportStep } from '../export-step.ts';
import { createFramePacer } from './frame-pacer.ts';
import { createGifEncoder } from './gif-encoder.ts';
import { createGifPainter } from './gif-painter.ts';
import { GIF_SIZE } from './layout.ts';

export interface GifRequest extends Pick<Clip, 'source' | 'createFrame'> {
  /** Without `from`, the GIF is the best ten seconds before `to`, or of the whole run. */
  range?: Partial<ClipRange>;
}

/** Painting and encoding a frame takes about as long as scanning this many. */
const SCANNED_FRAMES_PER_PAINTED = 150;
const BEST_CLIP_FRAMES = 10 * TICKS_PER_SECOND;

/** A looping GIF that plays at true speed. Returns the frames of the replay that it shows. */
export function* generateGif(
  { source, createFrame, range = {} }: GifRequest,
  art: PixelArt,
): Generator<ExportStep, ClipRange> {
  const end = Math.min(range.to ?? Infinity, source.length());
  if (range.from !== undefined) {
    const clip = { source, createFrame, from: range.from, to: end };
    const scanShare = 1 / SCANNED_FRAMES_PER_PAINTED;
    const to = yield* reportProgress(findClipEnd(clip), 0, scanShare);
    // A GIF needs a frame, even if the replay turned out to end before `from`.
    const from = Math.min(range.from, source.length() - 1);
    const found = { from, to: from < range.from ? from + 1 : to };
    yield* encodeClip({ ...clip, ...found }, art, scanShare);
    return found;
  }
  const scanShare = end / (end + BEST_CLIP_FRAMES * SCANNED_FRAMES_PER_PAINTED);
  const best = yield* reportProgress(findBestRange(source, BEST_CLIP_FRAMES, end), 0, scanShare);
  yield* encodeClip({ source, createFrame, ...best }, art, scanShare);
  return best;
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
    const bytes = encoder.encodeFrame(painter.paint(), delay);
    pacer.addFrame(bytes.length);
    yield { bytes, progress };
  }
  yield { bytes: encoder.finish(), progress: 1 };
}
