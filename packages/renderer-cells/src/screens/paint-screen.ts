import type { KeyLabels, Looks, ScreenView } from '@void-gladiator/protocol';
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
const MAX_LARGE_PAGE_SIZE = { width: 176, height: 40 };
/** In a window of at least this size, a `full` screen has a border and leaves the HUD in sight. */
const MIN_BORDERED_WINDOW = { width: 92, height: 32 };
/** A screen without hints is a replay's, whose timeline takes the last rows. */
const TIMELINE_ROWS = 2;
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

function layOutPage(
  screen: ScreenView,
  window: BlockLayoutContext,
  maxSize: typeof MAX_PAGE_SIZE,
): StyledLine[] {
  const height = Math.min(maxSize.height, window.height - HUD_ROWS - BORDER_ROWS);
  const width = Math.min(maxSize.width, window.width);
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

function layOutFull(screen: ScreenView, space: BlockLayoutContext): StyledLine[] {
  if (space.width >= MIN_BORDERED_WINDOW.width && space.height >= MIN_BORDERED_WINDOW.height)
    return layOutPanel({ ...screen, title: '' }, { ...space, height: space.height - BORDER_ROWS });
  const width = space.width + MARGIN_COLUMNS;
  const hints = layOutKeyHints(screen.hints, space.keys, width);
  const footer = hints.length > 0 ? hints : blankLines(TIMELINE_ROWS);
  const height = space.height - footer.length;
  const body = layOutBlocks(screen.blocks, { ...space, width, height }, 0).flat();
  const top = blankLines(Math.max(0, Math.floor((height - body.length) / 2)));
  return [...[...top, ...body, ...blankLines(height)].slice(0, height), ...footer].map((line) =>
    withBackground(centreLine(line, width), THEME.panel),
  );
}

const LAYOUTS: Record<
  ScreenView['layout'],
  (screen: ScreenView, space: BlockLayoutContext) => StyledLine[]
> = {
  panel: layOutPanel,
  page: (screen, space) => layOutPage(screen, space, MAX_PAGE_SIZE),
  large_page: (screen, space) => layOutPage(screen, space, MAX_LARGE_PAGE_SIZE),
  open: layOutBorderless,
  full: layOutFull,
};

/** Paints a menu screen over whatever the canvas holds, and returns its clickable regions. */
export function paintScreen(
  canvas: CellCanvas,
  screen: ScreenView,
  keys: KeyLabels,
  icons: Looks['icons'],
): HitRegion[] {
  const { columns, rows, colors, ascii } = canvas;
  const width = columns - MARGIN_COLUMNS;
  const { spriteSize } = fitArenaViewport(columns, rows);
  const space = { width, fullWidth: width, height: rows, spriteSize, colors, ascii, keys, icons };
  const lines = LAYOUTS[screen.layout](screen, space);
  const top = Math.floor((rows - lines.length) / 2);
  return mergeHitRegions(
    lines.flatMap((line, index) => paintCentredLine(canvas, top + index, line)),
  );
}
