import { generateClipFrames, type Clip } from '@void-gladiator/clips';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createAnsiRenderer, type AnsiRenderSettings } from '@void-gladiator/renderer-ansi';

/** The renderer expects the cursor hidden and autowrap off. `LEAVE` restores both. */
const ENTER = '\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h';

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** An asciicast file holds what a terminal receives, after its driver has turned each LF into CR LF. */
const output = (frames: number, text: string): string =>
  line([Number((frames / TICKS_PER_SECOND).toFixed(4)), 'o', text.replaceAll('\n', '\r\n')]);

/** The lines of an asciicast v2 file: a header, then an event for each frame that changes. */
export function* generateAsciicast(clip: Clip, display: AnsiRenderSettings): Generator<string> {
  const { source, from, to } = clip;
  const renderer = createAnsiRenderer(source.looksAt(from), PIXEL_ART);
  const decoder = new TextDecoder();
  yield line({ version: 2, width: display.columns, height: display.rows, title: 'Void Gladiator' });
  yield output(0, ENTER);
  for (const { frame, tick } of generateClipFrames(clip)) {
    renderer.advance(frame);
    const text = tick < 0 ? '' : decoder.decode(renderer.render(display));
    if (text !== '') yield output(tick, text);
  }
  yield output(Math.max(0, Math.min(to, source.length()) - from), LEAVE);
}
