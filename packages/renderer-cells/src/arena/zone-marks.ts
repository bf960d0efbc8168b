// What the painters of zones share.
import type { Rgb, ZoneView } from '@void-gladiator/protocol';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { lightCell, washHazard } from './light.ts';
import type { Brush, Stage } from './stage.ts';

export type ZonePainter = (stage: Stage, zone: ZoneView, brush: Brush) => void;

/** Clockwise from the right. */
const CHEVRONS = { unicode: '›↘↓↙‹↖↑↗', ascii: '>\\v/<\\^/' };
/** From this far through, a warning shows that its time is nearly up. */
export const IMMINENT = 0.7;

export const heated = (color: Rgb, share: number): Rgb => mix(color, THEME.strong, share);

export const showsWash = ({ canvas, effects }: Stage): boolean =>
  effects === 'full' && (canvas.colors === 'truecolor' || canvas.colors === '256');

export function wash(stage: Stage, zone: ZoneView, cell: number, color: Rgb, level: number): void {
  if (stage.effects === 'light') return;
  if (zone.slows) lightCell(stage, cell, color, Math.min(level, 2));
  else (zone.hostile ? washHazard : lightCell)(stage, cell, color, level);
}

export const chevronOf = (stage: Stage, turns: number): string =>
  CHEVRONS[stage.glyphs].charAt(Math.round(turns * 8 + 8) % 8);
