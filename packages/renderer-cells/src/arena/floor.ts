import type { ArenaPaintContext } from './paint-context.ts';

/** The floor's texture is staggered dots, about this many cells apart in the smallest window. */
const TEXTURE_COLUMNS = 6;
const TEXTURE_ROWS = 3;

export function paintArenaFloor(context: ArenaPaintContext): void {
  const { canvas, floor, floorLook } = context;
  for (let row = floor.row; row < floor.row + floor.height; row++) {
    const first = row * canvas.columns + floor.column;
    canvas.cells.bg.fill(floorLook.ground, first, first + floor.width);
  }
  // With fewer colours the dots cannot be faint, and would be mistaken for shots or pickups.
  if (canvas.colors === 'truecolor' || canvas.colors === '256') paintTexture(context);
}

function paintTexture({
  canvas,
  floor,
  floorLook,
  columnsPerUnit,
  shakeColumns,
}: ArenaPaintContext): void {
  const columnStep = Math.round(TEXTURE_COLUMNS * Math.sqrt(columnsPerUnit));
  const rowStep = Math.round(TEXTURE_ROWS * Math.sqrt(columnsPerUnit));
  const style = { fg: floorLook.grain };
  for (let line = 0; 1 + line * rowStep < floor.height; line++) {
    const stagger = (line % 2) * (columnStep >> 1);
    for (let column = 2 + stagger; column < floor.width - 1; column += columnStep) {
      const row = floor.row + 1 + line * rowStep;
      canvas.putGlyph(floor.column + column + shakeColumns, row, canvas.ascii ? '.' : '·', style);
    }
  }
}
