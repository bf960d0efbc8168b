import { ARENA_SIZE, type MasteryLook, type Rgb } from '@void-gladiator/protocol';
import { hashNoise } from '@void-gladiator/renderer-pixels';
import { withLength, wrap, type Vec } from '@void-gladiator/shared';
import { drawDottedLine } from '../draw-dots.ts';
import { drawGlyphAtPoint } from '../draw-glyphs.ts';
import { LAYER } from '../layers.ts';
import { fadeToFloorColor } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';

type WeatherStyle = NonNullable<MasteryLook['weather']>;

interface Weather {
  count: number;
  /** In units a tick. */
  velocity: Vec;
  /** Each particle is a streak of this length in units, or one of these glyphs. */
  shape: number | string;
}

const WEATHER: Readonly<Record<WeatherStyle, Weather>> = {
  rain: { count: 16, velocity: { x: -0.4, y: 1 }, shape: 2.5 },
  embers: { count: 22, velocity: { x: 0.04, y: -0.2 }, shape: "^'" },
  gusts: { count: 9, velocity: { x: 1, y: 0 }, shape: 7 },
  petals: { count: 40, velocity: { x: 0.05, y: 0.15 }, shape: '❧,❧`' },
};
/** The particles move on every few ticks, so that fewer cells change. */
const STEP_TICKS = 3;

/** Paints faint particles that drift across the arena, under everything else. */
export function paintWeather(context: ArenaPaintContext, style: WeatherStyle, color: Rgb): void {
  const { count, velocity, shape } = WEATHER[style];
  const brush = { color: fadeToFloorColor(context, color, 0.25), layer: LAYER.weather };
  for (let index = 0; index < count; index++) {
    const ticks =
      (context.tick - (context.tick % STEP_TICKS)) * (0.7 + hashNoise(index, count, 2) * 0.6);
    const at = {
      x: wrap(hashNoise(index, count) * ARENA_SIZE.width + velocity.x * ticks, ARENA_SIZE.width),
      y: wrap(
        hashNoise(index, count, 1) * ARENA_SIZE.height + velocity.y * ticks,
        ARENA_SIZE.height,
      ),
    };
    if (typeof shape === 'string') {
      drawGlyphAtPoint(context, at, shape.charAt(index % shape.length), brush);
    } else {
      const { x, y } = withLength(velocity, shape);
      drawDottedLine(context, at, { x: at.x - x, y: at.y - y }, 1, brush);
    }
  }
}
