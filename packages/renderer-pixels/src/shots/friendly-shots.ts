// Chooses each player's shot's painter, size and level of detail.
import type { PlayerView, ShotLook, ShotStyle, ShotView, View } from '@void-gladiator/protocol';
import { clamp, findById, turnsToVector, vectorToTurns } from '@void-gladiator/shared';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { addGlow } from '../canvas/lighting.ts';
import { createShadedBrush, SHADE, type ShadedBrush } from '../canvas/shades.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { strokeDot } from '../canvas/strokes.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { paintCrescent, paintDisc, paintJavelin, paintSpoke, paintSword } from './blade-shots.ts';
import { paintBall, paintFlame, paintRipple, paintStreak, paintZigzag } from './energy-shots.ts';
import type { ShotPainter } from './shot-painter.ts';
import { paintSpriteShot } from './sprite-shots.ts';
import { thinOutShots } from './thin-out-shots.ts';

type ShotAppearance = Pick<ShotLook, 'color' | 'trail' | 'style'>;

const UNKNOWN_SHOT: ShotAppearance = { color: SIGNAL_COLORS.player, trail: 3 };

const PAINTERS_BY_STYLE: Readonly<Record<ShotStyle, ShotPainter>> = {
  streak: paintStreak,
  zigzag: paintZigzag,
  ripple: paintRipple,
  sword: paintSword,
  javelin: paintJavelin,
  spoke: paintSpoke,
  crescent: paintCrescent,
  disc: paintDisc,
  ball: paintBall,
  flame: paintFlame,
};

/** A shot this wide is a crescent if its own style has no width, as when a sword is the gun. */
const WIDE_SHOT_UNITS = 2;
const THIN_STYLES: readonly ShotStyle[] = ['streak', 'zigzag', 'ripple', 'sword', 'javelin'];

/** A build of `fullCards` adds `lengthShare` to a shot's length, and `radiusUnits` to a thin one. */
const GROWTH = { fullCards: 20, radiusUnits: 0.45, lengthShare: 0.6 };
/** A shot's length is `base` plus its look's trail, up to `max` before the build adds to it. */
const LENGTH_UNITS = { base: 1.5, max: 7.5 };
const RADIUS_UNITS = { min: 0.78, max: 8 };
/** A shot whose path passes this close to a gladiator's centre has its trail end there. */
const MUZZLE_UNITS = 3;
const GLOW = { extraUnits: 1.5, level: 2 };
/**
 * The limits that keep a crowded fight readable and cheap. With more than `lit` shots none lights
 * the floor, and with more than `fullSize` all are drawn smaller.
 */
const CROWD = { lit: 8, fullSize: 10, minSizeShare: 0.3 };

/** Returns the style that a shot is drawn in, in either look. */
export const chooseShotStyle = ({ radius }: ShotView, style: ShotStyle): ShotStyle =>
  radius >= WIDE_SHOT_UNITS && THIN_STYLES.includes(style) ? 'crescent' : style;

const getLook = ({ looks }: PixelPaintContext, { look }: ShotView): ShotAppearance =>
  findById(looks.shots, look) ?? UNKNOWN_SHOT;

const getBrush = ({ color }: ShotAppearance): ShadedBrush =>
  createShadedBrush(color, PIXEL_LAYER.friendlyShot);

/** Returns 0 to 1. A shot does not say whose it is, so in co-op the largest build counts. */
function buildGrowth(players: readonly PlayerView[]): number {
  const cards = players.map(({ build }) => build.reduce((sum, { count }) => sum + count, 0));
  return Math.min(1, Math.max(0, ...cards) / GROWTH.fullCards);
}

/** Returns how long a trail can be before it would come out of a gladiator's back. */
function roomBehind(shot: ShotView, heading: number, players: readonly PlayerView[]): number {
  const ahead = turnsToVector(heading, 1);
  let room = Infinity;
  for (const { x, y } of players) {
    const along = (shot.x - x) * ahead.x + (shot.y - y) * ahead.y;
    const across = (shot.y - y) * ahead.x - (shot.x - x) * ahead.y;
    if (along >= 0 && Math.abs(across) < MUZZLE_UNITS) room = Math.min(room, along);
  }
  return room;
}

export function paintFriendlyShots(context: PixelPaintContext, { shots, players }: View): void {
  const { shaped, dotted } = thinOutShots(shots.filter(({ hostile }) => !hostile));
  const growth = buildGrowth(players);
  const sizeShare = clamp(CROWD.fullSize / shaped.length, CROWD.minSizeShare, 1);
  for (const shot of dotted) strokeDot(context, shot, getBrush(getLook(context, shot)), SHADE.base);
  for (const shot of shaped) {
    const look = getLook(context, shot);
    const style = chooseShotStyle(shot, look.style ?? 'streak');
    const heading = vectorToTurns({ x: shot.vx, y: shot.vy });
    const swelling = THIN_STYLES.includes(style) ? GROWTH.radiusUnits * growth * sizeShare : 0;
    const radius = clamp(shot.radius, RADIUS_UNITS.min, RADIUS_UNITS.max) + swelling;
    const length =
      clamp(LENGTH_UNITS.base + look.trail, 0, LENGTH_UNITS.max) *
      (1 + GROWTH.lengthShare * growth) *
      Math.sqrt(sizeShare);
    const trail =
      context.effects === 'light'
        ? 0
        : Math.min(length * Math.sqrt(sizeShare), roomBehind(shot, heading, players));
    const brush = getBrush(look);
    const drawn = { id: shot.id, at: shot, heading, radius, length, trail, brush, players };
    const sprite = findById(context.art.shots, shot.look);
    if (sprite && shot.radius < WIDE_SHOT_UNITS && context.spriteScale >= 1)
      paintSpriteShot(context, drawn, sprite, findById(context.art.shots, `${shot.look}-diagonal`));
    else PAINTERS_BY_STYLE[style](context, drawn);
    if (shaped.length <= CROWD.lit)
      addGlow(context, shot, {
        radiusUnits: radius + GLOW.extraUnits,
        color: brush.color,
        level: GLOW.level,
      });
  }
}
