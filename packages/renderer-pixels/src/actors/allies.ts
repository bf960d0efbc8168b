import type { AllyView } from '@void-gladiator/protocol';
import { drawSprite } from '../canvas/draw-sprite.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import type { VisualEffectState } from '../effects/effect-state.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import {
  addActorShadow,
  chooseFrame,
  getActorSprite,
  isMirrored,
  walkingOrIdle,
} from './actor-frame.ts';

/** The View gives an ally no size, so this is the radius of one that has no sprite. */
const ALLY_UNITS = 1.2;

export function paintAlly(
  context: PixelPaintContext,
  ally: AllyView,
  effects: VisualEffectState,
): void {
  const sprite = getActorSprite(context, ally.look, ALLY_UNITS);
  const rows = chooseFrame(context, sprite, walkingOrIdle(effects, ally.id), ally.id);
  const frame = context.sprites.get(rows, sprite.palette);
  addActorShadow(context, frame, ally);
  drawSprite(context, frame, ally, {
    layer: PIXEL_LAYER.ally,
    mirrored: isMirrored(sprite, ally.facing),
  });
}
