// Chooses each player's shot's painter, size and level of detail.
import type {
  PixelSprite,
  PlayerView,
  ShotLook,
  ShotStyle,
  ShotView,
  View,
} from '@void-gladiator/protocol';
import { clamp, offsetPoint, turnsToVector, vectorToTurns } from '@void-gladiator/shared';
import { decorativeAnimationTick } from '../animation.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { addGlow } from '../canvas/lighting.ts';
import { createShadedBrush, SHADE } from '../canvas/shades.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { strokeDot, strokeLine } from '../canvas/strokes.ts';
import { drawTurnedSprite } from '../canvas/turned-sprite.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { paintCrescent, paintDisc, paintJavelin, paintSpoke, paintSword } from './blade-shots.ts';
import { paintBall, paintFlame, paintRipple, paintStreak, paintZigzag } from './energy-shots.ts';
import type { DrawnShot, ShotPainter } from './shot-painter.ts';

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

/** A build of `fullCards` adds `radiusUnits` to a shot, and `lengthShare` of its length. */
const GROWTH = { fullCards: 20, radiusUnits: 0.45, lengthShare: 0.6 };
/** A shot's length is `base` plus its look's trail, up to `max` before the build adds to it. */
const LENGTH_UNITS = { base: 1.5, max: 7.5 };
const RADIUS_UNITS = { min: 0.78, max: 8 };
/** A shot whose path passes this close to a gladiator's centre has its trail end there. */
const MUZZLE_UNITS = 3;
const GLOW = { extraUnits: 1.5, level: 2 };
const SPRITE_FRAME_TICKS = 3;
/**
 * The limits that keep a crowded fight readable and cheap. With more than `lit` shots none lights
 * the floor, and with more than `fullTrails` the trails shorten. Only the newest `shapedPerLook` of
 * each look have their shape, and the others are dots.
 */
const CROWD = { lit: 10, fullTrails: 12, minTrailShare: 0.3, shapedPerLook: 16 };

export const chooseShotStyle = ({ radius }: ShotView, style: ShotStyle): ShotStyle =>
  radius >= WIDE_SHOT_UNITS && THIN_STYLES.includes(style) ? 'crescent' : style;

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
  const friendly = shots.filter(({ hostile }) => !hostile).reverse();
  const growth = buildGrowth(players);
  const trailShare =
    context.effects === 'light'
      ? 0
      : clamp(CROWD.fullTrails / friendly.length, CROWD.minTrailShare, 1);
  const countsByLook = new Map<string, number>();
  for (const shot of friendly) {
    const look = context.looks.shots[shot.look] ?? UNKNOWN_SHOT;
    const brush = createShadedBrush(look.color, PIXEL_LAYER.friendlyShot);
    const count = (countsByLook.get(shot.look) ?? 0) + 1;
    countsByLook.set(shot.look, count);
    if (count > CROWD.shapedPerLook) {
      strokeDot(context, shot, brush, SHADE.base);
      continue;
    }
    const heading = vectorToTurns({ x: shot.vx, y: shot.vy });
    const radius =
      clamp(shot.radius, RADIUS_UNITS.min, RADIUS_UNITS.max) +
      GROWTH.radiusUnits * growth * trailShare;
    const length =
      clamp(LENGTH_UNITS.base + look.trail, 0, LENGTH_UNITS.max) *
      (1 + GROWTH.lengthShare * growth);
    const trail = Math.min(length * trailShare, roomBehind(shot, heading, players));
    const drawn = { id: shot.id, at: shot, heading, radius, length, trail, brush, players };
    const style = chooseShotStyle(shot, look.style ?? 'streak');
    const sprite = context.art.shots[shot.look];
    if (sprite?.frames && shot.radius < WIDE_SHOT_UNITS && context.spriteScale >= 1)
      paintSpriteShot(context, drawn, sprite);
    else PAINTERS_BY_STYLE[style](context, drawn);
    if (friendly.length <= CROWD.lit)
      addGlow(context, shot, {
        radiusUnits: radius + GLOW.extraUnits,
        color: brush.color,
        level: GLOW.level,
      });
  }
}

/** A sprite has one size, so it is the trail behind it that grows. */
function paintSpriteShot(
  context: PixelPaintContext,
  shot: DrawnShot,
  { frames, palette }: PixelSprite,
): void {
  const { id, at, heading, radius, trail, brush } = shot;
  const frame = id + Math.floor(decorativeAnimationTick(context) / SPRITE_FRAME_TICKS);
  const sprite = context.sprites.get(frames[frame % frames.length] ?? [], palette, null);
  drawTurnedSprite(context, sprite, at, heading, brush.layer);
  const back = offsetPoint(at, heading, -trail * SPRITE_TRAIL.share);
  const below = { ...brush, layer: PIXEL_LAYER.friendlyZone };
  if (trail > 0) strokeLine(context, at, back, below, { from: SHADE.light, to: SHADE.dark });
  if (radius >= SPRITE_TRAIL.broadUnits)
    strokeLine(context, at, offsetPoint(at, heading, -trail * radius * 0.6), below, {
      from: SHADE.light,
      to: SHADE.dim,
      edge: SHADE.dark,
    });
}
const SPRITE_TRAIL = { share: 1.2, broadUnits: 1 };
