import { LOOKS } from '@void-gladiator/content';
import { createAnsiRenderer } from '@void-gladiator/renderer-ansi';
import type { AnsiCells } from '@void-gladiator/renderer-ansi/encoder';
import { createTerminalEmulator } from '../../terminal-emulator.ts';
import { collectBossViews, DEFAULT_DISPLAY, toLiveFrame } from '../../bot-fights.ts';

const FRAME_COUNT = 300;

/** Returns the middle ten seconds of the last boss fight, as a 256-colour terminal shows them. */
export async function createBossFightFrames(): Promise<AnsiCells[]> {
  const views = collectBossViews(30);
  const first = Math.max(0, (views.length - FRAME_COUNT) >> 1);
  const renderer = createAnsiRenderer(LOOKS);
  const emulator = createTerminalEmulator(DEFAULT_DISPLAY);
  const frames: AnsiCells[] = [];
  for (const [tick, view] of views.slice(0, first + FRAME_COUNT).entries()) {
    renderer.advance(toLiveFrame(view));
    if (tick < first) continue;
    frames.push(await emulator.show(renderer.render({ ...DEFAULT_DISPLAY, colors: '256' })));
  }
  return frames;
}
