import type { CrowdArt, Rgb } from '@void-gladiator/protocol';
import { hashNoise } from '../animation.ts';
import type { Backdrop } from './backdrop.ts';
import { standLight } from './walls.ts';

export interface Seat {
  /** The pixel at the middle of the spectator's bottom row. */
  x: number;
  y: number;
  /** The steps of light there, 0 or fewer. */
  light: number;
  /** From 0 to 1. The lower it is, the less Favour it takes to bring them to their feet. */
  reserve: number;
  /** From 0 to 1. It decides what they wave, and when. */
  habit: number;
  hair: Rgb;
  /** The near stands are seen from behind, so the face is hair there. */
  face: Rgb;
  skin: Rgb;
  clothes: Rgb;
}

const SEAT_PIXELS = { width: 5, height: 4 };
/** Seats in less light than this are too dark to see. */
const MIN_LIGHT = -12;

/** Fills the stands with tiers of spectators, in the order in which they overlap. */
export function fillSeats({ layout }: Backdrop, crowd: CrowdArt): Seat[] {
  const { walls, width, height } = layout;
  const seats: Seat[] = [];
  const addSeat = (x: number, y: number): void => {
    const light = standLight(layout, x, y < walls.bottom ? y : y - SEAT_PIXELS.height + 1);
    if (light < MIN_LIGHT) return;
    const pick = (colors: readonly Rgb[], salt: number): Rgb =>
      colors[Math.floor(hashNoise(x, y, salt) * colors.length)] ?? 0;
    const [hair, skin, clothes] = [
      pick(crowd.hair, 1),
      pick(crowd.skin, 2),
      pick(crowd.clothes, 3),
    ];
    const [reserve, habit] = [hashNoise(x, y, 4), hashNoise(x, y, 5)];
    const face = y > walls.bottom ? hair : skin;
    seats.push({ x, y, light, reserve, habit, hair, face, skin, clothes });
  };
  const addRow = (y: number, tier: number): void => {
    for (let x = (tier & 1) * 2; x < width + 2; x += SEAT_PIXELS.width) addSeat(x, y);
  };
  const { width: across, height: down } = SEAT_PIXELS;
  for (let y = walls.top - 1, tier = 0; y >= 0; y -= down) addRow(y, tier++);
  for (let y = walls.bottom + down - 1, tier = 0; y < height + down - 1; y += down)
    addRow(y, tier++);
  for (let away = 2, tier = 0; away <= walls.left + 1; away += across, tier++) {
    for (let y = walls.top + down - (tier & 1) * 2; y <= walls.bottom; y += down + 1) {
      addSeat(walls.left - away, y);
      addSeat(walls.right + away, y);
    }
  }
  return seats.sort((a, b) => a.y - b.y);
}
