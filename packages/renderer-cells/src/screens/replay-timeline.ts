import { seekRegion, type KeyLabels, type TimelineView } from '@void-gladiator/protocol';
import { fillKeyPlaceholders, formatDuration } from '@void-gladiator/ui';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { mergeHitRegions, type HitRegion } from './hit-region.ts';
import {
  blankSpan,
  lineWidth,
  paintLine,
  styledSpan,
  withBackground,
  withHitRegion,
  type StyledLine,
  type StyledSpan,
} from './styled-line.ts';
import { TONE_STYLES } from './tone-styles.ts';

const STATUS_WIDTH = 7;
const GLYPHS = {
  unicode: { head: '●', wave: '┼', hit: '×', past: '━', ahead: '─' },
  ascii: { head: 'O', wave: '|', hit: 'x', past: '=', ahead: '-' },
};

/** Returns the seek bar. Clicking a wave or hit marker seeks to that marker's exact frame. */
function seekBar(
  { index, length, waves, hits }: TimelineView,
  width: number,
  ascii: boolean,
): StyledLine {
  const glyphs = GLYPHS[ascii ? 'ascii' : 'unicode'];
  const framesPerCell = Math.max(1, length - 1) / (width - 1);
  const cellOf = (frame: number): number => Math.round(frame / framesPerCell);
  const head = cellOf(index);
  const cells = Array.from({ length: width }, (_, cell): StyledSpan => ({
    ...(cell < head
      ? styledSpan(glyphs.past, { fg: THEME.accent })
      : styledSpan(glyphs.ahead, TONE_STYLES.dim)),
    region: seekRegion(Math.round(cell * framesPerCell)),
  }));
  const addMarkers = (frames: readonly number[], look: StyledSpan): void =>
    frames.toReversed().forEach((at) => (cells[cellOf(at)] = { ...look, region: seekRegion(at) }));
  addMarkers(waves, styledSpan(glyphs.wave, TONE_STYLES.gold));
  addMarkers(hits, styledSpan(glyphs.hit, TONE_STYLES.danger));
  addMarkers([index], styledSpan(glyphs.head, TONE_STYLES.strong));
  return cells;
}

function timelineLine(timeline: TimelineView, width: number, ascii: boolean): StyledLine {
  const total = formatDuration(timeline.length);
  const now = formatDuration(timeline.index + 1).padStart(total.length);
  const status = styledSpan(` ${timeline.status.padEnd(STATUS_WIDTH)} `, TONE_STYLES.accent);
  const clock = styledSpan(` ${now}/${total} `, TONE_STYLES.plain);
  return [status, ...seekBar(timeline, width - lineWidth([status, clock]), ascii), clock];
}

/**
 * The replay viewer's key hints are packed more tightly than a menu's, to leave room for the HUD's
 * gauges.
 */
const hintLine = ({ hints }: TimelineView, keys: KeyLabels): StyledLine =>
  hints.flatMap(({ key, label, region }) => {
    const hint = [
      styledSpan(fillKeyPlaceholders(key, keys), TONE_STYLES.accent),
      styledSpan(` ${label}`, TONE_STYLES.dim),
    ];
    return [blankSpan(1), ...(region === undefined ? hint : withHitRegion(hint, region))];
  });

export const measureTimelineHints = (timeline: TimelineView, keys: KeyLabels): number =>
  lineWidth(hintLine(timeline, keys));

/**
 * Paints a replay's seek bar on the bottom wall and its hints beside the gauges, so that none of
 * the floor is hidden.
 */
export function paintReplayTimeline(
  canvas: CellCanvas,
  floor: CellRect,
  timeline: TimelineView,
  keys: KeyLabels,
): HitRegion[] {
  const row = floor.row + floor.height;
  const hints = hintLine(timeline, keys);
  const hintColumn = Math.max(0, floor.column + floor.width - lineWidth(hints));
  const wall = withBackground(timelineLine(timeline, floor.width, canvas.ascii), THEME.void);
  return [
    ...paintLine(canvas, floor.column, row, wall),
    ...mergeHitRegions(paintLine(canvas, hintColumn, row + 1, withBackground(hints, THEME.void))),
  ];
}
