// The sparks of a celebration. They depend only on the time, so the renderer keeps no state.
import { CELEBRATION_TICKS, type Rgb } from '@void-gladiator/protocol';
import { hashNoise, mixColors } from '@void-gladiator/renderer-pixels';
import { THEME } from '../../../canvas/theme.ts';

export interface Spark {
  column: number;
  row: number;
  glyph: string;
  color: Rgb;
}

interface Sky {
  width: number;
  height: number;
  colors: readonly Rgb[];
}

const BURST_INTERVAL_TICKS = 11;
const BURST_TICKS = 38;
const SPARKS_PER_RING = 14;
/** The radius of each ring of a burst, as a share of the sky's height. */
const RING_SIZES = [0.26, 0.14];
const FALL_ROWS = 2;
/** A spark goes through these as it burns out. */
const SPARK_GLYPHS = ['✦', '✦', '*', '•', '·'];
/** A cell is about twice as tall as it is wide. */
const COLUMNS_PER_ROW = 2;
const CELLS_PER_STAR = 45;

const pick = <Item>(items: readonly Item[], share: number): Item | undefined =>
  items[Math.floor(share * items.length)];

function listBurstSparks({ width, height, colors }: Sky, burst: number, ageTicks: number): Spark[] {
  const age = ageTicks / BURST_TICKS;
  // Bursts take turns at the two sides, where the text leaves room.
  const fromEdge = (0.06 + 0.2 * hashNoise(burst, 1)) * width;
  const column = burst % 2 === 0 ? fromEdge : width - fromEdge;
  const row = (0.1 + 0.75 * hashNoise(burst, 2)) * height + FALL_ROWS * age * age;
  const color = mixColors(
    colors[burst % colors.length] ?? THEME.gold,
    THEME.panel,
    0.7 * age * age,
  );
  const glyph = pick(SPARK_GLYPHS, age) ?? '';
  return RING_SIZES.flatMap((size, ring) => {
    const radius = size * height * (1 - (1 - age) ** 3);
    return Array.from({ length: SPARKS_PER_RING }, (_, index) => {
      const angle = (2 * Math.PI * (index + ring / 2)) / SPARKS_PER_RING;
      return {
        column: Math.round(column + COLUMNS_PER_ROW * radius * Math.cos(angle)),
        row: Math.round(row + radius * Math.sin(angle)),
        glyph,
        color,
      };
    });
  });
}

/** The still stars behind the fireworks. They are all that reduced motion shows. */
const listStars = ({ width, height, colors }: Sky): Spark[] =>
  Array.from({ length: Math.floor((width * height) / CELLS_PER_STAR) }, (_, star) => ({
    column: Math.floor(hashNoise(star, 3) * width),
    row: Math.floor(hashNoise(star, 4) * height),
    glyph: star % 4 === 0 ? '✦' : '·',
    color: mixColors(pick(colors, hashNoise(star, 5)) ?? THEME.gold, THEME.panel, 0.4),
  }));

/** Some sparks may lie outside the sky. By `CELEBRATION_TICKS`, only the stars are left. */
export function listSparks(sky: Sky, ageTicks: number): Spark[] {
  const burstCount = Math.floor((CELEBRATION_TICKS - BURST_TICKS) / BURST_INTERVAL_TICKS) + 1;
  const bursts = Array.from({ length: burstCount }, (_, burst) => {
    const burstAge = ageTicks - burst * BURST_INTERVAL_TICKS;
    return burstAge >= 0 && burstAge < BURST_TICKS ? listBurstSparks(sky, burst, burstAge) : [];
  });
  return [...listStars(sky), ...bursts.flat()];
}
