import { seekRegion, type KeyLabels, type TimelineView } from '@void-gladiator/protocol';
import { formatDuration } from '@void-gladiator/ui';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { fillKeys } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { joinRegions, type HitRegion } from './hit-region.ts';
import {
  backed,
  blank,
  inRegion,
  lineWidth,
  paintLine,
  span,
  type Line,
  type Span,
} from './line.ts';
import { TONES } from './tones.ts';

const STATUS_WIDTH = 7;
const GLYPHS = {
  unicode: { head: '●', wave: '┼', hit: '×', past: '━', ahead: '─' },
  ascii: { head: 'O', wave: '|', hit: 'x', past: '=', ahead: '-' },
};

/** A click on a mark leads to the mark itself, and not merely to its cell. */
function track({ index, length, waves, hits }: TimelineView, width: number, ascii: boolean): Line {
  const glyphs = GLYPHS[ascii ? 'ascii' : 'unicode'];
  const framesPerCell = Math.max(1, length - 1) / (width - 1);
  const cellOf = (frame: number): number => Math.round(frame / framesPerCell);
  const head = cellOf(index);
  const cells = Array.from({ length: width }, (_, cell): Span => ({
    ...(cell < head ? span(glyphs.past, { fg: THEME.accent }) : span(glyphs.ahead, TONES.dim)),
    region: seekRegion(Math.round(cell * framesPerCell)),
  }));
  const mark = (frames: readonly number[], look: Span): void =>
    frames.toReversed().forEach((at) => (cells[cellOf(at)] = { ...look, region: seekRegion(at) }));
  mark(waves, span(glyphs.wave, TONES.gold));
  mark(hits, span(glyphs.hit, TONES.danger));
  mark([index], span(glyphs.head, TONES.strong));
  return cells;
}

function bar(timeline: TimelineView, width: number, ascii: boolean): Line {
  const total = formatDuration(timeline.length);
  const now = formatDuration(timeline.index + 1).padStart(total.length);
  const status = span(` ${timeline.status.padEnd(STATUS_WIDTH)} `, TONES.accent);
  const clock = span(` ${now}/${total} `, TONES.plain);
  return [status, ...track(timeline, width - lineWidth([status, clock]), ascii), clock];
}

/** Tighter than a menu's hints, to leave room for the gauges. */
const hintLine = ({ hints }: TimelineView, keys: KeyLabels): Line =>
  hints.flatMap(({ key, label, region }) => {
    const hint = [span(fillKeys(key, keys), TONES.accent), span(` ${label}`, TONES.dim)];
    return [blank(1), ...(region === undefined ? hint : inRegion(hint, region))];
  });

/** It lies on the arena's bottom wall and beside the gauges, so that it hides none of the floor. */
export function paintTimeline(
  canvas: Canvas,
  floor: Rect,
  timeline: TimelineView,
  keys: KeyLabels,
): HitRegion[] {
  const row = floor.row + floor.height;
  const hints = hintLine(timeline, keys);
  const hintColumn = Math.max(0, floor.column + floor.width - lineWidth(hints));
  const wall = backed(bar(timeline, floor.width, canvas.ascii), THEME.void);
  return [
    ...paintLine(canvas, floor.column, row, wall),
    ...joinRegions(paintLine(canvas, hintColumn, row + 1, backed(hints, THEME.void))),
  ];
}
