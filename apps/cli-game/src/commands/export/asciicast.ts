import { generateClipFrames, type Clip, type ExportStep } from '@void-gladiator/clips';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { encodeUtf8 } from '@void-gladiator/shared';
import { createAnsiRenderer, type AnsiRenderSettings } from '@void-gladiator/renderer-ansi';

/** The renderer expects the cursor hidden and autowrap off. `LEAVE` restores both. */
const ENTER = '\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h';

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** An asciicast file holds what a terminal receives, after its driver has turned each LF into CR LF. */
const output = (frames: number, text: string): string =>
  line([Number((frames / TICKS_PER_SECOND).toFixed(4)), 'o', text.replaceAll('\n', '\r\n')]);

const step = (text: string, progress: number): ExportStep => ({
  bytes: encodeUtf8(text),
  progress,
});

/** The lines of an asciicast v2 file: a header, then an event for each frame that changes. */
export function* generateAsciicast(clip: Clip, display: AnsiRenderSettings): Generator<ExportStep> {
  const { source, from, to } = clip;
  const renderer = createAnsiRenderer(source.looksAt(from), PIXEL_ART);
  const decoder = new TextDecoder();
  const { columns: width, rows: height } = display;
  yield step(line({ version: 2, width, height, title: 'Void Gladiator' }) + output(0, ENTER), 0);
  for (const { frame, tick } of generateClipFrames(clip)) {
    renderer.advance(frame);
    const text = tick < 0 ? '' : decoder.decode(renderer.render(display));
    yield step(text && output(tick, text), Math.max(0, tick) / (to - from));
  }
  yield step(output(Math.max(0, Math.min(to, source.length()) - from), LEAVE), 1);
}
