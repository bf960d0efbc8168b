// A win: a wave of gold crosses the board from the winning cell, and fireworks follow it.
import { CELL_ANIMATION_COLORS, THEME } from '@void-gladiator/renderer-cells';
import { distance } from '@void-gladiator/shared';
import { effectArrivalMs, type Effect } from './board-animation.ts';
import { arc, progressOf } from './easing.ts';
import type { BoardPaintContext } from './paint-context.ts';
import { paintBurst, type Burst } from './paint-effects.ts';

const GOLD = CELL_ANIMATION_COLORS.win;
const CONFETTI_COLORS = [GOLD, THEME.strong, GOLD, THEME.accent, GOLD, THEME.champion];

const WAVE_MS_PER_CELL = 48;
const WAVE_MS = 260;
const WAVE_COLOR = 0xffb020;
const WAVE_OPACITY = 0.85;

const FIRST_BURST: Burst = { count: 70, reach: 5, fall: 2.2, sparkSize: 0.2 };
const FIREWORK: Burst = { count: 30, reach: 2.2, fall: 1, sparkSize: 0.15 };
const BURST_MS = 1150;
/** Where each firework bursts, as shares of the view, and when. */
const FIREWORKS = [
  { x: 0.2, y: 0.3, delayMs: 130 },
  { x: 0.78, y: 0.22, delayMs: 260 },
  { x: 0.48, y: 0.12, delayMs: 390 },
  { x: 0.1, y: 0.7, delayMs: 530 },
  { x: 0.88, y: 0.65, delayMs: 650 },
];

export function paintWinWave(paint: BoardPaintContext, win: Effect): void {
  const { context, size, color, first, end, nowMs } = paint;
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.fillStyle = color(WAVE_COLOR);
  for (let y = first.y; y < end.y; y++) {
    for (let x = first.x; x < end.x; x++) {
      const delayMs = distance({ x, y }, win) * WAVE_MS_PER_CELL;
      const strength = arc(progressOf(nowMs - effectArrivalMs(win) - delayMs, WAVE_MS));
      if (strength === 0) continue;
      const inset = Math.round((size * (1 - strength * 0.92)) / 2);
      context.globalAlpha = WAVE_OPACITY * strength;
      context.fillRect(x * size + inset, y * size + inset, size - 2 * inset, size - 2 * inset);
    }
  }
  context.restore();
}

export function paintFireworks(paint: BoardPaintContext, win: Effect): void {
  const { first, end, nowMs } = paint;
  const progressAfter = (delayMs: number): number =>
    progressOf(nowMs - effectArrivalMs(win) - delayMs, BURST_MS);
  const centre = { x: win.x, y: win.y };
  paintBurst(paint, { ...FIRST_BURST, ...centre }, CONFETTI_COLORS, progressAfter(0));
  for (const firework of FIREWORKS) {
    const x = first.x + (end.x - first.x - 1) * firework.x;
    const y = first.y + (end.y - first.y - 1) * firework.y;
    paintBurst(paint, { ...FIREWORK, x, y }, CONFETTI_COLORS, progressAfter(firework.delayMs));
  }
}
