// The pixel look's bytes and frame time, beside the glyph look's in the same window.
import { LOOKS } from '@void-gladiator/content';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import type { Frame } from '@void-gladiator/protocol';
import { createAnsiRenderer, type AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import {
  BOSS_WAVES,
  collectBossViews,
  PIXEL_DISPLAY,
  playWaves,
  toLiveFrame,
} from './bot-fights.ts';
import { measureSlowTerminal } from './bundled-game/slow-terminal.ts';
import { measureOutputRate, measurePausedOutput } from './output-bytes.ts';
import type { MeasurePart, ResultRow } from './results-table.ts';
import { percentile } from './statistics.ts';
import { bestOfRounds, timeBusyMicroseconds } from './timing.ts';

const MAX_KB_PER_SECOND = 600;
const MAX_TIME_RATIO = 3;
const CROWDED_WAVE = 27;
const ROUNDS = 3;

function timeMedianFrameUs(frames: readonly Frame[], display: AnsiRenderSettings): number {
  const renderer = createAnsiRenderer(LOOKS, PIXEL_ART);
  const timesUs = frames.map((frame) =>
    timeBusyMicroseconds(() => {
      renderer.advance(frame);
      renderer.render(display);
    }),
  );
  return percentile(timesUs, 0.5);
}

function compareFrameTimes(fights: readonly Frame[][]): ResultRow {
  const times = fights.map((frames) => {
    const [pixelsUs = 0, glyphsUs = 0] = bestOfRounds(ROUNDS, [
      () => timeMedianFrameUs(frames, PIXEL_DISPLAY),
      () => timeMedianFrameUs(frames, { ...PIXEL_DISPLAY, graphics: 'glyphs' }),
    ]);
    return { ratio: pixelsUs / glyphsUs, pixelsUs };
  });
  const ratios = times.map(({ ratio }) => `${ratio.toFixed(2)}×`).join(', ');
  const slowestMs = Math.max(...times.map(({ pixelsUs }) => pixelsUs)) / 1000;
  return {
    measure: `median frame in pixels, bosses and wave ${CROWDED_WAVE}`,
    target: `${MAX_TIME_RATIO}× the glyph look`,
    result: `${ratios}; at most ${slowestMs.toFixed(2)} ms`,
    met: times.every(({ ratio }) => ratio <= MAX_TIME_RATIO),
  };
}

export const measure: MeasurePart = async () => {
  const bossFights = BOSS_WAVES.map((wave) => collectBossViews(wave).map(toLiveFrame));
  const crowded = playWaves(CROWDED_WAVE, CROWDED_WAVE).ticks.map(({ view }) => toLiveFrame(view));
  return [
    measureOutputRate('pixels', bossFights, PIXEL_DISPLAY, MAX_KB_PER_SECOND),
    measurePausedOutput('output when paused, pixels', PIXEL_DISPLAY),
    compareFrameTimes([...bossFights, crowded]),
    await measureSlowTerminal(),
  ];
};
