import {
  MAX_FLASH_TICKS,
  type BoardView,
  type BoardFlash,
  type Rgb,
} from '@void-gladiator/protocol';
import { covers, type Canvas, type Rect } from '../canvas/canvas.ts';
import { mix } from '../canvas/rgb.ts';
import { THEME } from '../canvas/theme.ts';
import { isInSight, rectOf, type Layout } from './layout.ts';

interface FlashLook {
  color: Rgb;
  ticks: number;
  /** How much of its colour the cell takes at first. */
  glare: number;
  /** What its sparks look like, from new to old; empty if it has none. */
  sparks: string;
  /** How far they fly, in cells. */
  reach: number;
}

const LOOKS: Readonly<Record<BoardFlash['kind'], FlashLook>> = {
  bump: { color: THEME.strong, ticks: 3, glare: 0.15, sparks: '', reach: 0 },
  rule: { color: THEME.strong, ticks: 10, glare: 0.8, sparks: '', reach: 0 },
  gate: { color: THEME.good, ticks: 8, glare: 0.35, sparks: '', reach: 0 },
  change: { color: THEME.champion, ticks: 10, glare: 0.4, sparks: '✦+·', reach: 0.7 },
  splash: { color: 0x8fc8ff, ticks: 12, glare: 0.4, sparks: '○o·', reach: 1 },
  burn: { color: 0xff9a40, ticks: 12, glare: 0.4, sparks: '▲*·', reach: 1 },
  slay: { color: THEME.danger, ticks: 14, glare: 0.45, sparks: '╳×·', reach: 1.2 },
  crumble: { color: THEME.plain, ticks: 10, glare: 0.2, sparks: '▒░·', reach: 0.4 },
  win: { color: THEME.gold, ticks: MAX_FLASH_TICKS, glare: 0.45, sparks: '★✦*·', reach: 4 },
};

const SPARKS_A_CELL_OF_REACH = 8;

/** Tints the backgrounds, and leaves what is written on them. */
export function glare(canvas: Canvas, rect: Rect, color: Rgb, share: number): void {
  const { bg } = canvas.paint;
  for (let row = rect.row; row < rect.row + rect.height; row++) {
    const start = row * canvas.columns + rect.column;
    for (let cell = start; cell < start + rect.width; cell++) {
      bg[cell] = mix(bg[cell] ?? THEME.void, color, share);
    }
  }
}

function paintSparks(
  canvas: Canvas,
  { floor }: Layout,
  rect: Rect,
  look: FlashLook,
  age: number,
): void {
  const count = Math.ceil(SPARKS_A_CELL_OF_REACH * look.reach);
  const glyph = look.sparks.charAt(Math.floor(age * look.sparks.length));
  const fg = mix(look.color, THEME.panel, age * age * 0.7);
  for (let spark = 0; spark < count; spark++) {
    const angle = (2 * Math.PI * (spark + 0.5)) / count;
    const distance = look.reach * Math.sqrt(age) * (spark % 2 === 0 ? 1 : 0.65);
    const column = Math.floor(rect.column + rect.width * (0.5 + distance * Math.cos(angle)));
    const row = Math.floor(rect.row + rect.height * (0.5 + distance * Math.sin(angle)));
    if (covers(floor, column, row)) canvas.put(column, row, glyph, { fg });
  }
}

export function paintFlashes(
  canvas: Canvas,
  layout: Layout,
  { flashes, ageTicks }: BoardView,
): void {
  for (const flash of flashes) {
    const look = LOOKS[flash.kind];
    const age = ageTicks / look.ticks;
    if (age >= 1 || !isInSight(layout, flash)) continue;
    const rect = rectOf(layout, flash);
    glare(canvas, rect, look.color, look.glare * (1 - age));
    paintSparks(canvas, layout, rect, look, age);
  }
}
