// Sparks, rings, and the end of whatever a turn destroyed. Lengths are in cells.
import type { CellAnimation, Rgb } from '@void-gladiator/protocol';
import { CELL_ANIMATION_COLORS, THEME } from '@void-gladiator/renderer-cells';
import type { Vec } from '@void-gladiator/shared';
import { EFFECT_MS, effectArrivalMs, type Effect } from './board-animation.ts';
import { easeOut, progressOf } from './easing.ts';
import { paintTile, type BoardPaintContext } from './paint-context.ts';
import { travelPose } from './tweens.ts';

export interface Burst {
  count: number;
  reach: number;
  /** How far the sparks have fallen by the end. They rise if it is negative. */
  fall: number;
  sparkSize: number;
}

interface EffectLook extends Burst {
  ringRadius: number;
  /** The size of a lost tile as it fades, and how far it drops. */
  endScale: number;
  drop: number;
}

const STILL = {
  count: 0,
  reach: 0,
  fall: 0,
  sparkSize: 0.125,
  ringRadius: 0,
  endScale: 1,
  drop: 0,
};

const EFFECT_LOOKS: Readonly<Record<CellAnimation['kind'], EffectLook>> = {
  bump: STILL,
  win: STILL,
  rule: { ...STILL, count: 5, reach: 0.95, fall: -0.3, sparkSize: 0.1 },
  gate: { ...STILL, ringRadius: 0.85 },
  change: { ...STILL, count: 8, reach: 0.9, endScale: 0 },
  splash: { ...STILL, count: 14, reach: 1, fall: 0.7, ringRadius: 0.9, endScale: 0.2, drop: 0.2 },
  burn: { ...STILL, count: 16, reach: 0.6, fall: -1.2, sparkSize: 0.17, endScale: 0.5, drop: 0.25 },
  slay: { ...STILL, count: 18, reach: 1.5, fall: 0.4, ringRadius: 1.2, endScale: 1.6 },
  unlock: {
    ...STILL,
    count: 12,
    reach: 1.2,
    fall: -0.4,
    sparkSize: 0.15,
    ringRadius: 1,
    endScale: 1.3,
    drop: -0.45,
  },
  vanish: { ...STILL, count: 10, reach: 0.7, fall: -0.5, sparkSize: 0.1, endScale: 0 },
  appear: { ...STILL, count: 8, reach: 0.8, fall: -0.2, sparkSize: 0.1 },
  teleport: { ...STILL, count: 8, reach: 0.5, fall: -0.9, sparkSize: 0.09, ringRadius: 0.75 },
  crumble: {
    ...STILL,
    count: 10,
    reach: 0.5,
    fall: 0.6,
    sparkSize: 0.16,
    endScale: 0.6,
    drop: 0.1,
  },
};

/** A lost tile is gone after this share of its effect. */
const LOST_TILE_SHARE = 0.65;
/** Multiples of these two spread evenly, and stand in for random numbers. */
const GOLDEN_RATIO = 1.618;
const ROOT_OF_TWO = 1.414;

export function paintBurst(
  { context, size, color }: BoardPaintContext,
  { x, y, count, reach, fall, sparkSize }: Burst & Vec,
  colors: readonly Rgb[],
  progress: number,
): void {
  if (progress <= 0 || progress >= 1) return;
  const side = Math.ceil(size * sparkSize * (1 - progress ** 3));
  for (let spark = 0; spark < count; spark++) {
    const angle = 2 * Math.PI * GOLDEN_RATIO * (spark + x + 3 * y);
    const distance = reach * easeOut(progress) * (0.4 + 0.6 * ((spark * ROOT_OF_TWO) % 1));
    const left = (x + 0.5 + distance * Math.cos(angle)) * size;
    const top = (y + 0.5 + distance * Math.sin(angle) + fall * progress ** 2) * size;
    context.fillStyle = color(colors[spark % colors.length] ?? THEME.strong);
    context.fillRect(Math.round(left - side / 2), Math.round(top - side / 2), side, side);
  }
}

function paintRing(paint: BoardPaintContext, effect: Effect, progress: number): void {
  const { context, size, color } = paint;
  const radius = EFFECT_LOOKS[effect.kind].ringRadius * easeOut(progress) * size;
  if (radius === 0) return;
  context.globalAlpha = 1 - progress;
  context.strokeStyle = color(CELL_ANIMATION_COLORS[effect.kind]);
  context.lineWidth = size * 0.1 * (1 - progress);
  context.beginPath();
  context.arc((effect.x + 0.5) * size, (effect.y + 0.5) * size, radius, 0, 2 * Math.PI);
  context.stroke();
  context.globalAlpha = 1;
}

/** The lost tile finishes its step, then takes the effect's colour and fades. */
function paintLostTile(paint: BoardPaintContext, effect: Effect, progress: number): void {
  const fade = Math.min(1, progress / LOST_TILE_SHARE);
  if (!effect.lost || fade === 1) return;
  const { tile, from = effect, route } = effect.lost;
  const { endScale, drop } = EFFECT_LOOKS[effect.kind];
  const { x, y, scale } = travelPose(from, { ...effect, route }, paint.nowMs - effect.startMs);
  const flash = { color: CELL_ANIMATION_COLORS[effect.kind], share: easeOut(fade) * 0.8 };
  const pose = { x, y: y + drop * fade, scale: scale * (1 + (endScale - 1) * fade), flash };
  paintTile(paint, { tile }, pose, 1 - fade ** 2);
}

export function paintEffect(paint: BoardPaintContext, effect: Effect): void {
  const { x, y, kind, lost } = effect;
  const progress = progressOf(paint.nowMs - effectArrivalMs(effect), EFFECT_MS[kind]);
  if (progress === 1) return;
  const own = CELL_ANIMATION_COLORS[kind];
  const debris = lost?.tile.type === 'thing' ? lost.tile.look.color : own;
  paintLostTile(paint, effect, progress);
  paintRing(paint, effect, progress);
  paintBurst(paint, { ...EFFECT_LOOKS[kind], x, y }, [own, own, debris], progress);
}
