import type { Looks, PixelArt } from '@void-gladiator/protocol';
import {
  createCellRenderer,
  hasSameCanvasSettings,
  type CellRenderSettings,
  type CellRenderer,
  type ColorDepth,
} from '@void-gladiator/renderer-cells';
import { createByteBudget } from './byte-budget.ts';
import { convertToAnsiCells } from './color/convert-cells.ts';
import { createAnsiPalette, type AnsiPalette } from './color/palette.ts';
import { createAnsiCells, type AnsiCells } from './encoder/ansi-cells.ts';
import { createEncoder } from './encoder/encoder.ts';

/**
 * The settings for rendering a frame: the terminal's size and colour depth, and the player's
 * display choices.
 */
export type AnsiRenderSettings = CellRenderSettings;

export interface AnsiRenderer extends Omit<CellRenderer, 'paint'> {
  /**
   * Returns the bytes that update the terminal to the latest frame, valid until the next call.
   * There are none if nothing has changed, or if the "Effects: Light" setting skips the frame to
   * limit the bytes sent each second.
   */
  render(display: AnsiRenderSettings): Uint8Array;
  /** Makes the next render redraw the whole window. */
  invalidate(): void;
}

/** The state that is created again whenever the display settings change. */
interface RenderTarget {
  display: AnsiRenderSettings;
  colors: ColorDepth;
  palette: AnsiPalette;
  cells: AnsiCells;
}

function createRenderTarget(display: AnsiRenderSettings): RenderTarget {
  // The "Effects: Light" setting uses 256 colours at most, because their codes are half as long as
  // truecolor's.
  const colors =
    display.colors === 'truecolor' && display.effects === 'light' ? '256' : display.colors;
  return {
    display: { ...display },
    colors,
    palette: createAnsiPalette(colors, display.palette),
    cells: createAnsiCells(display.columns, display.rows),
  };
}

/** Creates the terminal renderer: it paints cells, converts their colours and encodes changes. */
export function createAnsiRenderer(looks: Looks, pixelArt?: PixelArt): AnsiRenderer {
  const cellRenderer = createCellRenderer(looks, pixelArt);
  const encoder = createEncoder();
  const budget = createByteBudget();
  let target: RenderTarget | null = null;
  let isScreenOpen = false;

  function invalidate(): void {
    encoder.invalidate();
    budget.reset();
  }

  return {
    advance(frame) {
      cellRenderer.advance(frame);
      isScreenOpen = frame.screen !== null;
      budget.tick();
    },
    render(display) {
      if (target === null || !hasSameCanvasSettings(target.display, display)) {
        target = createRenderTarget(display);
        invalidate();
      }
      const isBudgeted = display.effects === 'light' && !isScreenOpen;
      if (isBudgeted && budget.isExceeded()) return new Uint8Array(0);
      const painted = cellRenderer.paint({ ...display, colors: target.colors });
      const bytes = encoder.encode(convertToAnsiCells(painted, target.cells, target.palette));
      if (isBudgeted) budget.spend(bytes.length, display);
      return bytes;
    },
    invalidate,
    regionAt: cellRenderer.regionAt,
    arenaPointAt: cellRenderer.arenaPointAt,
  };
}
