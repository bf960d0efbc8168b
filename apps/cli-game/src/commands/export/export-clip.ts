// The formats that hold a part of a run: GIF, WAV and asciicast.
import { generateGif, generateWav, type Clip } from '@void-gladiator/clips';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { keyLabels } from '@void-gladiator/input';
import { createReplayFrame } from '@void-gladiator/menus';
import { DEFAULT_BINDINGS, MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import type { AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import { createRunSource, type RecordedRun } from '@void-gladiator/replay';
import { formatDuration } from '@void-gladiator/ui';
import { CommandError } from '../../errors-and-exit-codes.ts';
import type { DisplayOptions } from '../../options/display-options.ts';
import { generateAsciicast } from './asciicast.ts';
import { formatTime, type ExportOptions } from './options.ts';
import { writeExport } from './write-export.ts';

/** A recording is played on another terminal, so it ignores this one and the stored settings. */
const displayFor = ({ size }: ExportOptions, { flags }: DisplayOptions): AnsiRenderSettings => ({
  ...(size ?? MIN_WINDOW_SIZE),
  colors: flags.colors ?? 'truecolor',
  glyphs: flags.glyphs ?? 'unicode',
  graphics: flags.graphics ?? 'glyphs',
  keys: keyLabels(DEFAULT_BINDINGS),
  palette: 'standard',
  motion: 'full',
  effects: 'full',
});

/** Writes the clip that the options choose. Returns which part of the run it is, in words. */
export async function exportClip(
  run: RecordedRun,
  format: 'gif' | 'wav' | 'asciicast',
  options: ExportOptions,
  display: DisplayOptions,
): Promise<string> {
  const source = createRunSource(run);
  const { out, from = 0 } = options;
  const to = Math.min(options.to ?? Infinity, source.length());
  if (from >= to) {
    throw new CommandError(
      `--from is past the end: the replay lasts ${formatDuration(source.length())}.`,
    );
  }
  const clip = { source, from, to, createFrame: createReplayFrame };
  if (format === 'gif') return exportGif(clip, options);
  await writeExport(
    format === 'wav'
      ? generateWav(clip, SOUNDS)
      : generateAsciicast(clip, displayFor(options, display)),
    out,
  );
  const end = Math.min(to, source.length());
  return `${formatDuration(from)} to ${formatDuration(end)}${describeCut(clip, end)}`;
}

/** Its times are exact enough to give to `--from` and `--to`, for the same GIF or a longer one. */
async function exportGif(clip: Clip, { out, from, to }: ExportOptions): Promise<string> {
  const { source, createFrame } = clip;
  const steps = generateGif({ source, createFrame, range: { from, to } }, PIXEL_ART);
  const shown = await writeExport(steps, out);
  const times = `${formatTime(shown.from)} to ${formatTime(shown.to)}${describeCut(clip, shown.to)}`;
  const wasChosen =
    from === undefined && shown.to - shown.from < Math.min(clip.to, source.length());
  return wasChosen ? `the best part, ${times}` : times;
}

const describeCut = ({ source }: Clip, end: number): string =>
  source.isComplete() || end < source.length() ? '' : ', where the replay is cut off';
