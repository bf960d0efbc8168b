import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { idleTickOf, noise, type Stage } from './stage.ts';

const SEAT_COLUMNS = 4;
const WAVES_FROM_FAVOUR = 4;
const SEATS_PER_WAVE = 14;
const STANDING = mix(THEME.void, THEME.gold, 0.55);

export type WallMood = 'calm' | 'alarmed' | 'stilled';

export function paintWall({ canvas, floor, ground }: Stage, mood: WallMood): void {
  const style = { fg: { calm: ground.wall, alarmed: THEME.danger, stilled: THEME.accent }[mood] };
  const glyphs = mood === 'stilled' ? '╔╗╚╝═║' : '╭╮╰╯─│';
  const { column, row, width, height } = floor;
  const edge = glyphs.charAt(4).repeat(width);
  canvas.text(column - 1, row - 1, glyphs.charAt(0) + edge + glyphs.charAt(1), style);
  canvas.text(column - 1, row + height, glyphs.charAt(2) + edge + glyphs.charAt(3), style);
  for (const side of [column - 1, column + width])
    canvas.fill({ column: side, row, width: 1, height }, glyphs.charAt(5), style);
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
export function paintCrowd(stage: Stage, favour: number): void {
  const { canvas, floor, ground } = stage;
  const seats = Math.floor((floor.width - 2) / SEAT_COLUMNS);
  const first = floor.column + ((floor.width - (seats - 1) * SEAT_COLUMNS) >> 1);
  for (let seat = 0; seat < seats * 2; seat++) {
    const isAbove = seat < seats;
    const column = first + (isAbove ? seat : seats * 2 - 1 - seat) * SEAT_COLUMNS;
    const row = isAbove ? floor.row - 1 : floor.row + floor.height;
    switch (postureOf(seat, favour, idleTickOf(stage))) {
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
