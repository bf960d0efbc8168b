import { decorativeAnimationTick, hashNoise, mixColors } from '@void-gladiator/renderer-pixels';
import { THEME } from '../canvas/theme.ts';
import type { ArenaPaintContext } from './paint-context.ts';

const SEAT_COLUMNS = 4;
const MIN_FAVOUR_FOR_WAVES = 4;
const SEATS_PER_WAVE = 14;
const STANDING_COLOR = mixColors(THEME.void, THEME.gold, 0.55);

type Posture = 'sitting' | 'standing' | 'cheering';

/**
 * As Favour rises, more spectators stand up. At high Favour, a cheering wave runs through the
 * crowd, and gets wider and faster.
 */
function choosePosture(seat: number, favour: number, tick: number): Posture {
  if (favour >= MIN_FAVOUR_FOR_WAVES) {
    const waveOffset = Math.floor(tick / (favour >= 7 ? 2 : 3));
    if ((seat + waveOffset) % SEATS_PER_WAVE < favour - 1) return 'cheering';
  }
  return hashNoise(seat, 7) < (favour - 1) * 0.16 ? 'standing' : 'sitting';
}

/**
 * Visits the seats on the top and bottom walls. They are numbered clockwise, so that a wave along
 * the top wall returns along the bottom wall.
 */
export function forEachSeat(
  { floor }: ArenaPaintContext,
  visit: (seat: number, column: number, row: number) => void,
): void {
  const seats = Math.floor((floor.width - 2) / SEAT_COLUMNS);
  const first = floor.column + ((floor.width - (seats - 1) * SEAT_COLUMNS) >> 1);
  for (let seat = 0; seat < seats * 2; seat++) {
    const isAbove = seat < seats;
    const column = first + (isAbove ? seat : seats * 2 - 1 - seat) * SEAT_COLUMNS;
    visit(seat, column, isAbove ? floor.row - 1 : floor.row + floor.height);
  }
}

export function paintCrowd(context: ArenaPaintContext, favour: number): void {
  const { canvas, floorLook } = context;
  forEachSeat(context, (seat, column, row) => {
    switch (choosePosture(seat, favour, decorativeAnimationTick(context))) {
      case 'cheering':
        canvas.putText(column - 1, row, '\\o/', { fg: THEME.gold, bold: true });
        break;
      case 'standing':
        canvas.putText(column - (seat % 2), row, seat % 2 ? '\\o' : 'o/', { fg: STANDING_COLOR });
        break;
      case 'sitting':
        canvas.putGlyph(column, row, 'o', { fg: floorLook.wall });
    }
  });
}
