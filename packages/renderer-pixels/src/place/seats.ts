import type { CrowdArt, Rgb } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import type { Backdrop } from './backdrop.ts';
import type { PlaceLayout } from './place-layout.ts';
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
  /** Those in the shadows between the others never leave their seats. */
  isBehind: boolean;
  hair: Rgb;
  skin: Rgb;
  clothes: Rgb;
}

/** A tier is as high as a spectator and the parapet behind them. */
const SEAT_PIXELS = { width: 7, height: 5 };
const SPECTATOR_ROWS = SEAT_PIXELS.height - 1;
/** A tier is left empty if fewer of its rows than this are in the picture. */
const MIN_SHOWN_ROWS = 2;
/** Seats in less light than this are too dark to see. */
const MIN_LIGHT = -14;
const BEHIND_LIGHT = -7;

/** Fills the stands with tiers of spectators. Those behind come first. */
export function fillSeats({ layout }: Backdrop, crowd: CrowdArt): Seat[] {
  const places = findSeatPlaces(layout);
  const createSeat = (x: number, y: number, isBehind: boolean): Seat => {
    const pick = (colors: readonly Rgb[], salt: number): Rgb =>
      colors[Math.floor(hashNoise(x, y, salt) * colors.length)] ?? 0;
    const nearestY = y < layout.walls.bottom ? y : y - SPECTATOR_ROWS + 1;
    return {
      x,
      y,
      light: standLight(layout, x, nearestY) + (isBehind ? BEHIND_LIGHT : 0),
      reserve: hashNoise(x, y, 1),
      habit: hashNoise(x, y, 2),
      isBehind,
      hair: pick(crowd.hair, 3),
      skin: pick(crowd.skin, 4),
      clothes: pick(crowd.clothes, 5),
    };
  };
  return [
    ...places.map(({ x, y }) => createSeat(x + (SEAT_PIXELS.width >> 1), y, true)),
    ...places.map(({ x, y }) => createSeat(x, y, false)),
  ].filter(({ light }) => light >= MIN_LIGHT);
}

function findSeatPlaces({ walls, width, height }: PlaceLayout): Vec[] {
  const { width: across, height: down } = SEAT_PIXELS;
  const half = across >> 1;
  const places: Vec[] = [];
  const addTier = (y: number): void => {
    for (let x = (y & 1) * half; x < width + half; x += across) places.push({ x, y });
  };
  for (let y = walls.top - 1; y >= MIN_SHOWN_ROWS - 1; y -= down) addTier(y);
  // Where the near stands are cut short, a row is taken from the hair before the shoulders.
  const rows = height - walls.bottom < SPECTATOR_ROWS ? SPECTATOR_ROWS - 1 : SPECTATOR_ROWS;
  for (let y = walls.bottom; y <= height - MIN_SHOWN_ROWS; y += down) addTier(y + rows - 1);
  for (let y = walls.top + down - 1; y < walls.bottom; y += down)
    for (let away = half + (y & 1); away <= walls.left + half && walls.left > 0; away += across)
      places.push({ x: walls.left - away, y }, { x: walls.right + away, y });
  return places;
}
