// These zone styles are only for the players' attacks, and are drawn under every threat.
import type { ZoneLook, ZoneView } from '@void-gladiator/protocol';
import { LAYER } from '../layers.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { paintBolt, paintColumn, paintMeteor, paintPelt, paintSpear } from './falling.ts';
import { paintClaws, paintFlare, paintPool, paintRipples, paintVortex } from './spreading.ts';
import type { ZonePainter } from './zone-lighting-and-arrows.ts';

const PAINTERS_BY_STYLE = {
  bolt: paintBolt,
  column: paintColumn,
  meteor: paintMeteor,
  spear: paintSpear,
  pelt: paintPelt,
  flare: paintFlare,
  pool: paintPool,
  ripples: paintRipples,
  vortex: paintVortex,
  claws: paintClaws,
} satisfies Partial<Record<ZoneLook['style'], ZonePainter>>;

export type FriendlyAreaStyle = keyof typeof PAINTERS_BY_STYLE;

/** Only the newest zones of each style are drawn, which limits the cost of a frame. */
const MAX_ZONES_PER_STYLE = 16;

export const isFriendlyAreaStyle = (style: ZoneLook['style']): style is FriendlyAreaStyle =>
  style in PAINTERS_BY_STYLE;

export function paintFriendlyAreas(context: ArenaPaintContext, zones: readonly ZoneView[]): void {
  const counts = new Map<FriendlyAreaStyle, number>();
  for (const zone of zones.toReversed()) {
    const look = context.looks.zones[zone.look];
    if (!look || !isFriendlyAreaStyle(look.style)) continue;
    const count = (counts.get(look.style) ?? 0) + 1;
    counts.set(look.style, count);
    if (count <= MAX_ZONES_PER_STYLE)
      PAINTERS_BY_STYLE[look.style](context, zone, {
        color: look.color,
        layer: LAYER.friendlyArea,
      });
  }
}
