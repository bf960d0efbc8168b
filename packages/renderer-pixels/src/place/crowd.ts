import type { CrowdArt, Rgb, SpriteRows } from '@void-gladiator/protocol';
import { frameAt } from '../animation.ts';
import type { Picture } from '../canvas/picture.ts';
import type { Backdrop } from './backdrop.ts';
import { spectatorPose, type CrowdMood } from './crowd-mood.ts';
import type { Seat } from './seats.ts';
import { shadeColor } from './sketch.ts';

/** Each change of frame is sent to the terminal, so spectators move slowly. */
const FRAME_TICKS = { usual: 10, cheering: 6 };
/** Spectators in less light than this keep to one frame. */
const MIN_MOVING_LIGHT = -4;
const SEATED_LIGHT = -3;
const CLOTHES_SHADE_LIGHT = -3;
const CLOTH_LIGHT = 6;
const HELD_LIGHT = -3;

export function paintCrowd(
  picture: Picture,
  backdrop: Backdrop,
  crowd: CrowdArt,
  seats: readonly Seat[],
  mood: CrowdMood,
): void {
  const frameTicks = mood.isCheering ? FRAME_TICKS.cheering : FRAME_TICKS.usual;
  for (const seat of seats) {
    const pose = spectatorPose(mood, seat, seat.x / picture.width);
    const beat = seat.light < MIN_MOVING_LIGHT ? 0 : mood.tick / frameTicks;
    const rows = frameAt(crowd.poses[pose], beat + seat.reserve * 16);
    const light = seat.light + (pose === 'sit' ? SEATED_LIGHT : 0);
    const shade = (color: Rgb, steps = 0): Rgb => shadeColor(backdrop.art, color, light + steps);
    paintSpectator(picture, backdrop, seat, rows, {
      H: shade(seat.hair),
      S: shade(seat.skin),
      C: shade(seat.clothes),
      c: shade(seat.clothes, CLOTHES_SHADE_LIGHT),
      X:
        pose === 'hold' ? shade(mood.heldColor ?? 0, HELD_LIGHT) : shade(seat.clothes, CLOTH_LIGHT),
    });
  }
}

function paintSpectator(
  { width, pixels }: Picture,
  { seating }: Backdrop,
  seat: Seat,
  rows: SpriteRows,
  palette: Readonly<Record<string, Rgb>>,
): void {
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y] ?? '';
    const left = seat.x - (row.length >> 1);
    const start = (seat.y - rows.length + 1 + y) * width + left;
    for (let x = Math.max(0, -left); x < row.length && left + x < width; x++) {
      const key = row[x] ?? '.';
      if (key !== '.' && seating[start + x]) pixels[start + x] = palette[key] ?? 0;
    }
  }
}
