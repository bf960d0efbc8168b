import type { Stage } from './stage.ts';

/** Grain lies in staggered rows, about this many cells apart at the smallest size. */
const GRAIN_COLUMNS = 6;
const GRAIN_ROWS = 3;

export function paintFloor(stage: Stage): void {
  const { canvas, floor, ground } = stage;
  for (let row = floor.row; row < floor.row + floor.height; row++) {
    const first = row * canvas.columns + floor.column;
    canvas.paint.bg.fill(ground.ground, first, first + floor.width);
  }
  // Where it cannot be faint, grain would be taken for something that matters.
  if (canvas.colors === 'truecolor' || canvas.colors === '256') paintGrain(stage);
}

function paintGrain({ canvas, floor, ground, columnsPerUnit, shakeColumns }: Stage): void {
  const across = Math.round(GRAIN_COLUMNS * Math.sqrt(columnsPerUnit));
  const down = Math.round(GRAIN_ROWS * Math.sqrt(columnsPerUnit));
  const style = { fg: ground.grain };
  for (let line = 0; 1 + line * down < floor.height; line++) {
    const stagger = (line % 2) * (across >> 1);
    for (let column = 2 + stagger; column < floor.width - 1; column += across) {
      const row = floor.row + 1 + line * down;
      canvas.put(floor.column + column + shakeColumns, row, canvas.ascii ? '.' : '·', style);
    }
  }
}
