// Paints a View as an RGB picture of the arena: start with paint-arena.ts. This package also owns
// the cosmetic effects, which the glyph look shares. It never changes the game.
export { isMirrored } from './actors/actor-frame.ts';
export { recolourArmour } from './actors/armour.ts';
export { GHOST_COLOR } from './actors/ghost.ts';
export { HEART_COLOR, isOnLastHeart, showsHearts } from './actors/hearts.ts';
export { findWarders } from './actors/warders.ts';
export * from './animation.ts';
export { blendGhosts, blendViews } from './blend-views.ts';
export { circle, type Capsule } from './canvas/capsule.ts';
export { toColorblindSafe } from './canvas/colorblind.ts';
export { compileSprite, OUTLINE_COLOR, spriteWidth } from './canvas/compile-sprite.ts';
export { coopPlayerColor } from './canvas/coop-colors.ts';
export { PIXEL_LAYER } from './canvas/layers.ts';
export {
  toArenaPoint,
  toPixelX,
  toPixelY,
  type PictureLayout,
  type PixelRect,
} from './canvas/layout.ts';
export { fillPicture, pixelAt, TRANSPARENT, type Picture } from './canvas/picture.ts';
export { createRecolor } from './canvas/recolor.ts';
export * from './canvas/rgb.ts';
export { SIGNAL_COLORS } from './canvas/signal-colors.ts';
export { isInDarkness } from './darkness.ts';
export {
  createEffectState,
  effectAge,
  isEffectEnabled,
  isHitFlashing,
  isScreenEffectActive,
  ringRadius,
  screenShakeOffset,
  travelledShare,
  type FloatingLabel,
  type VisualEffect,
  type VisualEffectState,
} from './effects/effect-state.ts';
export { labelPosition } from './effects/labels.ts';
export { updateEffects } from './effects/update-effects.ts';
export { findMasteries, type Mastery } from './masteries/find-masteries.ts';
export { hasMastery } from './masteries/has-mastery.ts';
export { paintPixelArena } from './paint-arena.ts';
export { createPixelPaintContext, type PixelPaintContext } from './paint-context.ts';
export { chooseShotStyle } from './shots/friendly-shots.ts';
export { fallenShare, LANDING_PROGRESS, throwerSeat } from './zones/friendly-falling.ts';
export { UNKNOWN_ZONE } from './zones/hostile-zones.ts';
export { IMMINENT_ATTACK_PROGRESS } from './zones/warnings.ts';
