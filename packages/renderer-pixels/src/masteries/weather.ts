// Faint particles that drift across the whole arena, under everything else.
import { ARENA_SIZE, type MasteryLook, type SpriteRows } from '@void-gladiator/protocol';
import { wrap, type Vec } from '@void-gladiator/shared';
import { frameAt, hashNoise } from '../animation.ts';
import type { ShadedBrush } from '../canvas/shades.ts';
import { drawTurnedSprite } from '../canvas/turned-sprite.ts';
import type { PixelPaintContext } from '../paint-context.ts';

type WeatherStyle = NonNullable<MasteryLook['weather']>;

interface Weather {
  count: number;
  /** In units a tick. */
  velocity: Vec;
  /** The particles move on every few ticks, so that fewer cells change. */
  stepTicks: number;
  /** Each digit is a shade. */
  frames: readonly SpriteRows[];
}

// prettier-ignore
const WEATHER: Readonly<Record<WeatherStyle, Weather>> = {
  rain: {
    count: 16, velocity: { x: -0.5, y: 1 }, stepTicks: 3,
    frames: [['..0', '..0', '.0.', '.0.', '1..', '1..']],
  },
  embers: {
    count: 22, velocity: { x: 0.04, y: -0.16 }, stepTicks: 4,
    frames: [['2', '1', '0'], ['.2', '0.'], ['1', '0']],
  },
  gusts: {
    count: 6, velocity: { x: 0.8, y: 0 }, stepTicks: 3,
    frames: [['...........00.', '..........0..1', '.............1', '00.0000000011.']],
  },
  petals: {
    count: 18, velocity: { x: 0.05, y: 0.12 }, stepTicks: 5,
    frames: [['.11', '10.'], ['110'], ['11.', '.01'], ['1', '0']],
  },
};
const STEPS_PER_FRAME = 2;

export function paintWeather(
  context: PixelPaintContext,
  style: WeatherStyle,
  brush: ShadedBrush,
): void {
  const { count, velocity, stepTicks, frames } = WEATHER[style];
  for (let particle = 0; particle < count; particle++) {
    const step = Math.floor((context.tick + particle) / stepTicks);
    const ticks = step * stepTicks * (0.7 + hashNoise(particle, count, 2) * 0.6);
    const at = {
      x: wrap(hashNoise(particle, count) * ARENA_SIZE.width + velocity.x * ticks, ARENA_SIZE.width),
      y: wrap(
        hashNoise(particle, count, 1) * ARENA_SIZE.height + velocity.y * ticks,
        ARENA_SIZE.height,
      ),
    };
    const rows = frameAt(frames, step / STEPS_PER_FRAME + particle);
    drawTurnedSprite(context, context.sprites.get(rows, brush.shades, null), at, 0, brush.layer);
  }
}
