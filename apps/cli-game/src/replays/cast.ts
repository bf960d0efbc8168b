import { replayFrame, type Reel } from '@void-gladiator/menus';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createRenderer, type Display } from '@void-gladiator/renderer-ansi';

/** Indexes of a reel's frames. `to` is not included. */
export interface Clip {
  from: number;
  to: number;
}

/** No cursor and no autowrap, as the renderer expects; and back again. */
const ENTER = '\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h';
/** Played unseen before a clip, so that it opens with its sparks already in the air. */
const LEAD_IN_FRAMES = 2 * TICKS_PER_SECOND;

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** A cast holds what a terminal receives, after its driver has turned each LF into CR LF. */
const output = (frames: number, text: string): string =>
  line([Number((frames / TICKS_PER_SECOND).toFixed(4)), 'o', text.replaceAll('\n', '\r\n')]);

/** The lines of an asciicast v2 file: a header, then an event for each frame that changes. */
export function* castLines(reel: Reel, { from, to }: Clip, display: Display): Generator<string> {
  const renderer = createRenderer(reel.looksAt(from));
  const decoder = new TextDecoder();
  yield line({ version: 2, width: display.columns, height: display.rows, title: 'Void Gladiator' });
  yield output(0, ENTER);
  const end = (): number => Math.min(to, reel.length());
  for (let index = Math.max(0, from - LEAD_IN_FRAMES); index < end(); index++) {
    const playback = { looks: reel.looksAt(index), take: 0, timeline: null };
    renderer.advance(replayFrame(reel.viewAt(index), playback));
    const text = index < from ? '' : decoder.decode(renderer.render(display));
    if (text !== '') yield output(index - from, text);
  }
  yield output(Math.max(0, end() - from), LEAVE);
}
