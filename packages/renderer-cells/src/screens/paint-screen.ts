import type { KeyLabels, ScreenView } from '@void-gladiator/protocol';
import { truncateText } from '@void-gladiator/ui';
import { fitArenaViewport } from '../arena/viewport.ts';
import type { CellCanvas } from '../canvas/canvas.ts';
import { fillKeyPlaceholders } from '../canvas/key-placeholders.ts';
import { THEME } from '../canvas/theme.ts';
import { layOutBlocks } from './block-layout.ts';
import { addBorder } from './border.ts';
import { mergeHitRegions, type HitRegion } from './hit-region.ts';
import { layOutKeyHints } from './key-hints.ts';
import {
  blankLines,
  centreLine,
  maxLineWidth,
  paintCentredLine,
  styledSpan,
  withBackground,
  type BlockLayoutContext,
  type StyledLine,
} from './styled-line.ts';
import { TONE_STYLES } from './tone-styles.ts';

const HUD_ROWS = 2;
const BORDER_ROWS = 2;
/** The border and one blank column take this many columns, counting both sides. */
const MARGIN_COLUMNS = 4;
const PREFERRED_MARGIN_COLUMNS = 8;
const MAX_PAGE_SIZE = { width: 76, height: 24 };
const BORDER = { glyphs: '╭╮╰╯─│', style: { fg: THEME.frame } };

const titleLine = ({ title }: ScreenView, { keys, width }: BlockLayoutContext): StyledLine =>
  title === ''
    ? []
    : [styledSpan(truncateText(fillKeyPlaceholders(title, keys), width), TONE_STYLES.strong)];

function layOutPanel(screen: ScreenView, space: BlockLayoutContext): StyledLine[] {
  const topLabel = titleLine(screen, space);
  const hints = layOutKeyHints(screen.hints, space.keys, space.width);
  const bottomLabel = hints.pop() ?? [];
  const labelsWidth = maxLineWidth([topLabel, bottomLabel, ...hints]);
  const height = space.height - HUD_ROWS - BORDER_ROWS - hints.length;
  const blocks = layOutBlocks(screen.blocks, { ...space, height }, labelsWidth).flat();
  const padding = blocks.length + 2 <= height ? [[]] : [];
  const shown = blocks.slice(0, height + HUD_ROWS);
  const contentWidth = Math.max(labelsWidth, maxLineWidth(shown));
  return addBorder([...padding, ...shown, ...padding, ...hints], {
    ...BORDER,
    width: Math.min(contentWidth + PREFERRED_MARGIN_COLUMNS, space.width + MARGIN_COLUMNS),
    topLabel,
    bottomLabel,
  }).map((line) => withBackground(line, THEME.panel));
}

function layOutPage(screen: ScreenView, window: BlockLayoutContext): StyledLine[] {
  const height = Math.min(MAX_PAGE_SIZE.height, window.height - HUD_ROWS - BORDER_ROWS);
  const width = Math.min(MAX_PAGE_SIZE.width, window.width);
  const space = { ...window, width, fullWidth: width, height };
  const blocks = layOutBlocks(screen.blocks, space, width).flat();
  const [bottomLabel = []] = layOutKeyHints(screen.hints, space.keys, width);
  return addBorder([...blocks, ...blankLines(height)].slice(0, height), {
    ...BORDER,
    width: width + MARGIN_COLUMNS,
    topLabel: titleLine(screen, space),
    bottomLabel,
  }).map((line) => withBackground(line, THEME.panel));
}

/**
 * Pads a block with spaces, which keep the arena's glyphs away from the text but let its lighting
 * show.
 */
function padBlock(lines: readonly StyledLine[]): readonly StyledLine[] {
  const width = maxLineWidth(lines);
  return width === 0 ? lines : lines.map((line) => centreLine(line, width + MARGIN_COLUMNS));
}

/**
 * Lays out a screen with no border: blocks in the middle of the window, and hints at the bottom.
 */
function layOutBorderless(screen: ScreenView, space: BlockLayoutContext): StyledLine[] {
  const head = screen.title === '' ? [] : [titleLine(screen, space), []];
  const hints = layOutKeyHints(screen.hints, space.keys, space.width);
  const bodyHeight = space.height - hints.length;
  const height = bodyHeight - head.length - 2;
  const stack = layOutBlocks(screen.blocks, { ...space, height }, 0);
  const body = [head, ...stack].flatMap(padBlock);
  const top = Math.max(0, Math.floor((bodyHeight - body.length) / 2));
  const rows = Array.from({ length: bodyHeight }, (_, row) => body[row - top] ?? []);
  // Hints are padded to the full width, or parts of the HUD would show beside them.
  return [...rows, ...hints.map((line) => centreLine(line, space.width + MARGIN_COLUMNS))];
}

const LAYOUTS = { panel: layOutPanel, page: layOutPage, open: layOutBorderless };

/** Paints a menu screen over whatever the canvas holds, and returns its clickable regions. */
export function paintScreen(canvas: CellCanvas, screen: ScreenView, keys: KeyLabels): HitRegion[] {
  const { columns, rows, colors, ascii } = canvas;
  const width = columns - MARGIN_COLUMNS;
  const { spriteSize } = fitArenaViewport(columns, rows);
  const space = { width, fullWidth: width, height: rows, spriteSize, colors, ascii, keys };
  const lines = LAYOUTS[screen.layout](screen, space);
  const top = Math.floor((rows - lines.length) / 2);
  return mergeHitRegions(
    lines.flatMap((line, index) => paintCentredLine(canvas, top + index, line)),
  );
}
