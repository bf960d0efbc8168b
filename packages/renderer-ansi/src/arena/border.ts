import type { Rgb } from '@void-gladiator/protocol';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { noise, type Stage } from './stage.ts';

const SEAT_COLUMNS = 4;
const WAVES_FROM_FAVOUR = 4;
const SEATS_PER_WAVE = 14;
const STANDING = mix(THEME.void, THEME.gold, 0.55);

export function paintWall({ canvas, floor }: Stage, color: Rgb): void {
  const style = { fg: color };
  const { column, row, width, height } = floor;
  const edge = '─'.repeat(width);
  canvas.text(column - 1, row - 1, `╭${edge}╮`, style);
  canvas.text(column - 1, row + height, `╰${edge}╯`, style);
  canvas.fill({ column: column - 1, row, width: 1, height }, '│', style);
  canvas.fill({ column: column + width, row, width: 1, height }, '│', style);
}

type Posture = 'sitting' | 'standing' | 'cheering';

/** With Favour more of the crowd stands, and then waves run through it, ever wider and faster. */
function postureOf(seat: number, favour: number, tick: number): Posture {
  if (favour >= WAVES_FROM_FAVOUR) {
    const crest = Math.floor(tick / (favour >= 7 ? 2 : 3));
    if ((seat + crest) % SEATS_PER_WAVE < favour - 1) return 'cheering';
  }
  return noise(seat, 7) < (favour - 1) * 0.16 ? 'standing' : 'sitting';
}

/** The seats are numbered round the arena, so a wave along the top comes back along the foot. */
export function paintCrowd({ canvas, floor, ground, tick }: Stage, favour: number): void {
  const seats = Math.floor((floor.width - 2) / SEAT_COLUMNS);
  const first = floor.column + ((floor.width - (seats - 1) * SEAT_COLUMNS) >> 1);
  for (let seat = 0; seat < seats * 2; seat++) {
    const isAbove = seat < seats;
    const column = first + (isAbove ? seat : seats * 2 - 1 - seat) * SEAT_COLUMNS;
    const row = isAbove ? floor.row - 1 : floor.row + floor.height;
    switch (postureOf(seat, favour, tick)) {
      case 'cheering':
        canvas.text(column - 1, row, '\\o/', { fg: THEME.gold, bold: true });
        break;
      case 'standing':
        canvas.text(column - (seat % 2), row, seat % 2 ? '\\o' : 'o/', { fg: STANDING });
        break;
      case 'sitting':
        canvas.put(column, row, 'o', { fg: ground.wall });
    }
  }
}
