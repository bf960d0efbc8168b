import { LOOKS } from '@void-gladiator/content';
import { createRenderer } from '@void-gladiator/renderer-ansi';
import type { CellBuffer } from '@void-gladiator/renderer-ansi/cells';
import { createEmulator } from '../emulator.ts';
import { bossViews, DISPLAY, frameOf } from '../fights.ts';

const FRAME_COUNT = 300;

/** The middle ten seconds of the last boss fight, as a terminal with 256 colours shows them. */
export async function bossFrames(): Promise<CellBuffer[]> {
  const views = bossViews(30);
  const first = Math.max(0, (views.length - FRAME_COUNT) >> 1);
  const renderer = createRenderer(LOOKS);
  const emulator = createEmulator(DISPLAY);
  const frames: CellBuffer[] = [];
  for (const [tick, view] of views.slice(0, first + FRAME_COUNT).entries()) {
    renderer.advance(frameOf(view));
    if (tick < first) continue;
    frames.push(await emulator.show(renderer.render({ ...DISPLAY, colors: '256' })));
  }
  return frames;
}
