import { createReplayFrame } from '@void-gladiator/menus';
import type { ReplaySource } from '@void-gladiator/replay';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createAnsiRenderer, type AnsiRenderSettings } from '@void-gladiator/renderer-ansi';

/** Indexes of a replay's frames. `to` is not included. */
export interface FrameRange {
  from: number;
  to: number;
}

/** The renderer expects the cursor hidden and autowrap off. `LEAVE` restores both. */
const ENTER = '\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h';
/** These frames are played but not written, so that effects are under way in the clip's first frame. */
const LEAD_IN_FRAMES = 2 * TICKS_PER_SECOND;

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** An asciicast file holds what a terminal receives, after its driver has turned each LF into CR LF. */
const output = (frames: number, text: string): string =>
  line([Number((frames / TICKS_PER_SECOND).toFixed(4)), 'o', text.replaceAll('\n', '\r\n')]);

/** The lines of an asciicast v2 file: a header, then an event for each frame that changes. */
export function* generateAsciicast(
  source: ReplaySource,
  { from, to }: FrameRange,
  display: AnsiRenderSettings,
): Generator<string> {
  const renderer = createAnsiRenderer(source.looksAt(from));
  const decoder = new TextDecoder();
  yield line({ version: 2, width: display.columns, height: display.rows, title: 'Void Gladiator' });
  yield output(0, ENTER);
  const end = (): number => Math.min(to, source.length());
  for (let index = Math.max(0, from - LEAD_IN_FRAMES); index < end(); index++) {
    const playback = { looks: source.looksAt(index), seekCount: 0, timeline: null };
    renderer.advance(createReplayFrame(source.viewAt(index), playback));
    const text = index < from ? '' : decoder.decode(renderer.render(display));
    if (text !== '') yield output(index - from, text);
  }
  yield output(Math.max(0, end() - from), LEAVE);
}
