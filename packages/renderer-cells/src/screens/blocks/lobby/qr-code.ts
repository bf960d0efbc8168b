// Draws a QR code in pure black and white, so that it scans whatever the terminal's theme.
import type { QrModules } from '@void-gladiator/protocol';
import {
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
  type StyledSpan,
} from '../../styled-line.ts';

const BLACK = 0x000000;
const WHITE = 0xffffff;
/** The white margin that the standard asks for on each side, in modules. */
const QUIET_ZONE = 4;

const solidSpan = (isDark: boolean, width: number): StyledSpan =>
  styledSpan(' '.repeat(width), { fg: WHITE, bg: isDark ? BLACK : WHITE });

/**
 * A font's blocks may stop a pixel short of the cell's edge, and a white seam across a black module
 * stops a scanner. So black is always the background, and a cell of one colour has no glyph.
 */
function halfBlockSpan(isUpperDark: boolean, isLowerDark: boolean): StyledSpan {
  if (isUpperDark === isLowerDark) return solidSpan(isLowerDark, 1);
  return styledSpan(isUpperDark ? '▄' : '▀', { fg: WHITE, bg: BLACK });
}

function addQuietZone(modules: QrModules): QrModules {
  const side = { length: modules.length + 2 * QUIET_ZONE };
  return Array.from(side, (_, y) =>
    Array.from(side, (_, x) => modules[y - QUIET_ZONE]?.[x - QUIET_ZONE] ?? false),
  );
}

/** A code has an odd number of rows, so its quiet zone gets one more at the top. */
const inHalfBlocks = (rows: QrModules): StyledLine[] =>
  rows.flatMap((row, y) =>
    y % 2 === 0 ? [row.map((isDark, x) => halfBlockSpan(rows[y - 1]?.[x] ?? false, isDark))] : [],
  );

/** ASCII has no half blocks, so a module takes two cells, side by side. */
const inSpaces = (rows: QrModules): StyledLine[] =>
  rows.map((row) => row.map((isDark) => solidSpan(isDark, 2)));

/**
 * Returns no lines if the code does not fit. Nor does it without colours, where a light theme and a
 * dark one would show opposite pictures.
 */
export function layOutQrCode(modules: QrModules, space: BlockLayoutContext): StyledLine[] {
  if (space.colors === 'none') return [];
  const rows = addQuietZone(modules);
  const lines = space.ascii ? inSpaces(rows) : inHalfBlocks(rows);
  const width = space.ascii ? 2 * rows.length : rows.length;
  return width <= space.width && lines.length <= space.height ? lines : [];
}
