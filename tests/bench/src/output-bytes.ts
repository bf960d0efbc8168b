// How many bytes the game sends to the terminal, in boss fights and while paused.
import { LOOKS } from '@void-gladiator/content';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { createMatch, createRunScene } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND, type Frame } from '@void-gladiator/protocol';
import { createAnsiRenderer, type AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import {
  BOSS_WAVES,
  collectBossViews,
  DEFAULT_DISPLAY,
  toLiveFrame,
  playWaves,
} from './bot-fights.ts';
import type { MeasurePart, ResultRow } from './results-table.ts';
import { sum } from './statistics.ts';

/** Returns the size of each frame's output, skipping the first, which draws the whole screen. */
function countFrameBytes(frames: readonly Frame[], display: AnsiRenderSettings): number[] {
  const renderer = createAnsiRenderer(LOOKS, PIXEL_ART);
  const counts = frames.map((frame) => {
    renderer.advance(frame);
    return renderer.render(display).length;
  });
  return counts.slice(1);
}

export function measureOutputRate(
  name: string,
  fights: Frame[][],
  display: AnsiRenderSettings,
  maxKbPerSecond: number,
): ResultRow {
  const counts = fights.map((frames) => countFrameBytes(frames, display));
  const ratesKbPerSecond = counts.map(
    (frameBytes) => (sum(frameBytes) * TICKS_PER_SECOND) / frameBytes.length / 1000,
  );
  const kbInEachSecond = counts.flatMap((frameBytes) =>
    frameBytes.map((_, tick) => sum(frameBytes.slice(tick, tick + TICKS_PER_SECOND)) / 1000),
  );
  const byBoss = ratesKbPerSecond.map((rate) => rate.toFixed(1)).join(', ');
  return {
    measure: `output in each boss fight, ${name}`,
    target: `${maxKbPerSecond} kB/s`,
    result: `${byBoss} kB/s; worst second ${Math.max(...kbInEachSecond).toFixed(0)} kB`,
    met: Math.max(...ratesKbPerSecond) <= maxKbPerSecond,
  };
}

/** Counts the bytes in ten seconds of the pause menu, opened in the middle of the last boss fight. */
export function measurePausedOutput(measure: string, display: AnsiRenderSettings): ResultRow {
  const { options, ticks } = playWaves(30, 30);
  const match = createMatch(options);
  for (const { commands } of ticks.slice(0, ticks.length >> 1)) match.advance(commands);
  const scene = createRunScene(match, 0);
  const frames = Array.from({ length: 10 * TICKS_PER_SECOND }, (_, tick) => {
    scene.update({
      actions: tick === 0 ? [{ type: 'pause' }] : [],
      ui: [],
      actionKeysIdleMs: Infinity,
    });
    return scene.project();
  });
  const bytes = sum(countFrameBytes(frames, display));
  return { measure, target: '0 B', result: `${bytes} B`, met: bytes === 0 };
}

export const measure: MeasurePart = () => {
  const fights = BOSS_WAVES.map((wave) => collectBossViews(wave).map(toLiveFrame));
  return [
    measureOutputRate('truecolor', fights, DEFAULT_DISPLAY, 60),
    measureOutputRate('light effects', fights, { ...DEFAULT_DISPLAY, effects: 'light' }, 12),
    measurePausedOutput('output when paused', DEFAULT_DISPLAY),
  ];
};
