import type {
  ActorAnimation,
  ActorSprite,
  ArenaFrame,
  PlayerView,
  Rgb,
  SpriteRows,
} from '@void-gladiator/protocol';
import { isBlinkOn } from '../animation.ts';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { OUTLINE_COLOR } from '../canvas/compile-sprite.ts';
import { coopPlayerColor } from '../canvas/coop-colors.ts';
import { drawSprite, type SpriteStyle } from '../canvas/draw-sprite.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { addGlow } from '../canvas/lighting.ts';
import { TRANSPARENT, type Picture } from '../canvas/picture.ts';
import { mixColors } from '../canvas/rgb.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { VisualEffectState } from '../effects/effect-state.ts';
import { ticksSinceEvent } from '../effects/tracks.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import {
  addActorShadow,
  chooseFrame,
  getActorSprite,
  isMirrored,
  tintBody,
  walkingOrIdle,
} from './actor-frame.ts';
import { recolourArmour } from './armour.ts';
import { paintGladiatorStatus } from './gladiator-status.ts';

/** How long each pose is held after its event. */
const POSE_TICKS = { special: 9, fire: 3, hurt: 4 };
const BLINK_TICKS = 5;
const GLOW_UNITS = 8;
/** The radius of a gladiator who has no sprite. */
export const BODY_UNITS = 2;
/** Decoration fades into the floor within these many pixels of a gladiator, so that they stand clear. */
const CLEARING = { innerPixels: 2, innerFade: 0.88, outerPixels: 3.5, outerFade: 0.45 };
const SAFE_OUTLINE_COLOR = 0x6f7fd8;
const FALLEN_COLOR = 0x3c3754;

/** The local gladiator is painted last, so that no partner hides them. */
export function paintGladiators(
  context: PixelPaintContext,
  { view, localPlayer, trim }: ArenaFrame,
  effects: VisualEffectState,
): void {
  const seats = [...view.players.entries()].sort(
    ([a], [b]) => Number(a === localPlayer) - Number(b === localPlayer),
  );
  for (const [seat, player] of seats) {
    const seatColor = coopPlayerColor(seat);
    const colors = view.players.length > 1 || !trim ? ([seatColor, seatColor] as const) : trim;
    const frame = paintBody(context, player, colors, effects);
    if (player.absent) continue;
    if (player.stance !== 'fallen')
      addGlow(context, player, { radiusUnits: GLOW_UNITS, color: seatColor, level: 2 });
    paintGladiatorStatus(context, player, effects, {
      color: seatColor,
      reach: frame.height / 2 / context.pixelsPerUnit,
    });
  }
}

function chooseAnimation({ id, stance }: PlayerView, effects: VisualEffectState): ActorAnimation {
  if (stance === 'dashing') return 'strike';
  if (ticksSinceEvent(effects, id, 'special') < POSE_TICKS.special) return 'windup';
  const animation = walkingOrIdle(effects, id);
  const isFiring = ticksSinceEvent(effects, id, 'fire') < POSE_TICKS.fire;
  return isFiring && animation === 'idle' ? 'strike' : animation;
}

/** The outline shows invulnerability, so that the body never has to blink. */
function chooseOutline(
  context: PixelPaintContext,
  player: PlayerView,
  effects: VisualEffectState,
): Rgb {
  if (player.stance !== 'safe') return OUTLINE_COLOR;
  if (ticksSinceEvent(effects, player.id, 'hurt') < POSE_TICKS.hurt) return SIGNAL_COLORS.danger;
  return isBlinkOn(context, BLINK_TICKS) ? SAFE_OUTLINE_COLOR : OUTLINE_COLOR;
}

function chooseShade({ absent, stance }: PlayerView): SpriteStyle['shade'] {
  if (absent)
    return (color, x, y) => ((x + y) % 2 === 0 ? mixColors(color, FALLEN_COLOR, 0.6) : TRANSPARENT);
  return stance === 'fallen' ? tintBody(FALLEN_COLOR, 0.5) : undefined;
}

function paintBody(
  context: PixelPaintContext,
  player: PlayerView,
  colors: readonly [Rgb, Rgb],
  effects: VisualEffectState,
): Picture {
  const sprite = getActorSprite(context, player.look, BODY_UNITS);
  const isFallen = player.stance === 'fallen';
  const rows = isFallen
    ? getLyingRows(sprite)
    : chooseFrame(context, sprite, chooseAnimation(player, effects), 0);
  const frame = context.sprites.get(
    rows,
    recolourArmour(sprite, colors),
    chooseOutline(context, player, effects),
  );
  if (!player.absent) dimDecorationAround(context, player, frame);
  addActorShadow(context, frame, player);
  drawSprite(context, frame, player, {
    // A disconnected player hides nothing in the fight.
    layer: player.absent ? PIXEL_LAYER.ally : PIXEL_LAYER.player,
    mirrored: isMirrored(sprite, player.facing),
    shade: chooseShade(player),
  });
  return frame;
}

function dimDecorationAround(context: PixelPaintContext, player: PlayerView, frame: Picture): void {
  const { layers, picture } = context;
  const toUnits = (pixels: number): number =>
    (frame.height / 2 + pixels * context.spriteScale) / context.pixelsPerUnit;
  const inner = toUnits(CLEARING.innerPixels);
  forEachCapsulePixel(
    context,
    circle(player, toUnits(CLEARING.outerPixels)),
    ({ index, distance }) => {
      const layer = layers[index] ?? 0;
      if (layer === PIXEL_LAYER.floor || layer === PIXEL_LAYER.pillar || layer > PIXEL_LAYER.ally)
        return;
      const fade = distance <= inner ? CLEARING.innerFade : CLEARING.outerFade;
      picture.pixels[index] = mixColors(picture.pixels[index] ?? 0, context.place.ground, fade);
    },
  );
}

const lyingRows = new WeakMap<ActorSprite, SpriteRows>();

/** Returns a gladiator's standing frame, turned on its back. */
export function getLyingRows(sprite: ActorSprite): SpriteRows {
  const [standing = []] = sprite.animations.idle;
  const rows =
    lyingRows.get(sprite) ??
    Array.from(standing[0] ?? '', (_, column) =>
      standing.map((row) => row.at(-1 - column)).join(''),
    );
  lyingRows.set(sprite, rows);
  return rows;
}
