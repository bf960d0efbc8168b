import type { KeyLabels, ScreenView } from '@void-gladiator/protocol';
import { fillKeyPlaceholders, truncateText } from '@void-gladiator/ui';
import { fitArenaViewport } from '../arena/viewport.ts';
import type { CellCanvas } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { layOutBlocks } from './block-layout.ts';
import { addBorder, PANEL_BORDER } from './border.ts';
import { mergeHitRegions, type HitRegion } from './hit-region.ts';
import { layOutKeyHints } from './key-hints.ts';
import {
  blankLines,
  centreLine,
  centreRows,
  maxLineWidth,
  paintCentredLine,
  styledSpan,
  withBackground,
  type BlockLayoutContext,
  type ScreenArt,
  type StyledLine,
} from './styled-line.ts';
import { flankMenu, layOutTitleCards } from './title/title-layout.ts';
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
/** The least window that has room for headlines, emblems and portraits. */
const MIN_LARGE_WINDOW = { columns: 124, rows: 38 };
/** A screen without hints is a replay's, whose timeline takes the last rows. */
const TIMELINE_ROWS = 2;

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
    ...PANEL_BORDER,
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
    ...PANEL_BORDER,
    width: width + MARGIN_COLUMNS,
    topLabel: titleLine(screen, space),
    bottomLabel,
  }).map((line) => withBackground(line, THEME.panel));
}

/**
 * Pads a block with spaces, which keep the arena's glyphs away from the text but let its lighting
 * show. Over a pixel arena the block is opaque.
 */
function padBlock(lines: readonly StyledLine[], space: BlockLayoutContext): readonly StyledLine[] {
  const width = maxLineWidth(lines);
  if (width === 0) return lines;
  const padded = lines.map((line) => centreLine(line, width + MARGIN_COLUMNS));
  return space.hasPixelArena ? padded.map((line) => withBackground(line, THEME.void)) : padded;
}

function layOutOpenBody(screen: ScreenView, space: BlockLayoutContext): StyledLine[] {
  const { title, blocks, showcase } = screen;
  if (showcase && space.isLarge) return layOutTitleCards(blocks, showcase, space);
  const head = title === '' ? [] : [titleLine(screen, space), []];
  const stack = layOutBlocks(blocks, { ...space, height: space.height - head.length - 2 }, 0);
  const body = stack.flatMap((lines, index) => {
    const type = blocks[index]?.type;
    if (type === 'logo' && space.hasPixelArena) return lines;
    return padBlock(showcase && type === 'grid' ? flankMenu(lines, showcase, space) : lines, space);
  });
  return [...padBlock(head, space), ...body];
}

/**
 * Lays out a screen with no border: blocks in the middle of the window, and hints at the bottom.
 */
function layOutBorderless(screen: ScreenView, space: BlockLayoutContext): StyledLine[] {
  const hints = layOutKeyHints(screen.hints, space.keys, space.width);
  const height = space.height - hints.length;
  return [
    ...centreRows(layOutOpenBody(screen, { ...space, height }), height),
    // Hints are padded to the full width, or parts of the HUD would show beside them.
    ...hints.map((line) =>
      withBackground(centreLine(line, space.width + MARGIN_COLUMNS), THEME.void),
    ),
  ];
}

function layOutFull(screen: ScreenView, space: BlockLayoutContext): StyledLine[] {
  if (space.width >= MIN_BORDERED_WINDOW.width && space.height >= MIN_BORDERED_WINDOW.height)
    return layOutPanel({ ...screen, title: '' }, { ...space, height: space.height - BORDER_ROWS });
  const width = space.width + MARGIN_COLUMNS;
  const hints = layOutKeyHints(screen.hints, space.keys, width);
  const footer = hints.length > 0 ? hints : blankLines(TIMELINE_ROWS);
  const height = space.height - footer.length;
  const body = layOutBlocks(screen.blocks, { ...space, width, height }, 0).flat();
  return [...centreRows(body, height), ...footer].map((line) =>
    withBackground(centreLine(line, width), THEME.panel),
  );
}

const LAYOUTS: Record<
  ScreenView['layout'],
  (screen: ScreenView, space: BlockLayoutContext) => StyledLine[]
> = {
  panel: layOutPanel,
  tall_panel: (screen, space) => layOutPanel(screen, { ...space, height: space.height + HUD_ROWS }),
  page: (screen, space) => layOutPage(screen, space, MAX_PAGE_SIZE),
  large_page: (screen, space) => layOutPage(screen, space, MAX_LARGE_PAGE_SIZE),
  open: layOutBorderless,
  full: layOutFull,
  offer: (screen, space) => (space.isLarge ? layOutPanel : layOutBorderless)(screen, space),
};

/** A space would erase one of a cell's two pixels, so spaces with no background are left out. */
const withTransparentSpaces = (line: StyledLine): StyledLine =>
  line.map((span) =>
    span.style.bg === undefined && span.text.trim() === ''
      ? { ...span, isTransparent: true }
      : span,
  );

/** Paints a menu screen over whatever the canvas holds, and returns its clickable regions. */
export function paintScreen(
  canvas: CellCanvas,
  screen: ScreenView,
  keys: KeyLabels,
  art: ScreenArt,
): HitRegion[] {
  const { columns, rows, colors, ascii } = canvas;
  const width = columns - MARGIN_COLUMNS;
  const { spriteSize } = fitArenaViewport(columns, rows);
  const isLarge = columns >= MIN_LARGE_WINDOW.columns && rows >= MIN_LARGE_WINDOW.rows;
  const size = { width, fullWidth: width, height: rows, spriteSize, isLarge };
  const laidOut = LAYOUTS[screen.layout](screen, { ...size, ...art, colors, ascii, keys });
  const lines = art.hasPixelArena ? laidOut.map(withTransparentSpaces) : laidOut;
  const top = Math.floor((rows - lines.length) / 2);
  return mergeHitRegions(
    lines.flatMap((line, index) => paintCentredLine(canvas, top + index, line)),
  );
}
