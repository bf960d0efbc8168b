import type { ArenaFrame, PlayerView } from '@void-gladiator/protocol';
import { allowsDecorativeMotion } from '../animation.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { createShadedBrush } from '../canvas/shades.ts';
import { snapToPixel } from '../canvas/strokes.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { AURA_PAINTERS } from './auras.ts';
import { findMasteries, type Mastery } from './find-masteries.ts';
import { paintWeather } from './weather.ts';

/** Where the first aura starts, how much further out a second does, and their depth, in sprite pixels. */
const AURA_PIXELS = { inner: 10, extraAtHalf: 2, apart: 5, depth: 5.5 };
const AURA_ORDER = Object.keys(AURA_PAINTERS);

/** Shows every gladiator's masteries around them, and the local one's across the arena. */
export function paintMasteries(
  context: PixelPaintContext,
  { view, localPlayer }: ArenaFrame,
): void {
  view.players.forEach((player, seat) => {
    if (player.absent) return;
    const masteries = findMasteries(player, context.looks);
    if (player.stance !== 'fallen') paintAuras(context, player, masteries);
    if (seat !== (localPlayer ?? 0) || view.sight !== null || !allowsDecorativeMotion(context))
      return;
    for (const { weather, color } of masteries)
      if (weather) paintWeather(context, weather, createShadedBrush(color, PIXEL_LAYER.weather));
  });
}

function paintAuras(context: PixelPaintContext, player: PlayerView, masteries: Mastery[]): void {
  const { x, y } = snapToPixel(context, player);
  masteries
    .toSorted((a, b) => AURA_ORDER.indexOf(a.aura) - AURA_ORDER.indexOf(b.aura))
    .forEach(({ aura, color }, place) => {
      const unit = context.spriteScale / context.pixelsPerUnit;
      // Half-size sprites are rounded up, so they need more room.
      const inner = AURA_PIXELS.inner + (context.spriteScale < 1 ? AURA_PIXELS.extraAtHalf : 0);
      const radius = (inner + place * AURA_PIXELS.apart) * unit;
      const ring = { x, y, radius, depth: AURA_PIXELS.depth * unit };
      AURA_PAINTERS[aura](context, ring, createShadedBrush(color, PIXEL_LAYER.aura));
    });
}
