// Chooses the painter of each player's zone, and which zones a crowded fight leaves out.
import type { View, ZoneLook, ZoneView } from '@void-gladiator/protocol';
import { clamp, findById } from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { createShadedBrush } from '../canvas/shades.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import {
  paintBlast,
  paintClaws,
  paintFlare,
  paintFriendlyBeam,
  paintRipples,
} from './friendly-bursts.ts';
import { paintBolt, paintColumn, paintMeteor, paintPelt, paintSpear } from './friendly-falling.ts';
import { paintFriendlyWarning, paintNet, paintPool, paintVortex } from './friendly-fields.ts';
import type { FriendlyZonePainter } from './friendly-zone-painter.ts';

interface FriendlyStyle {
  paint: FriendlyZonePainter;
  /** How many are drawn at once. This keeps a crowded fight readable and cheap. */
  maxShown: number;
}

const BLAST: FriendlyStyle = { paint: paintBlast, maxShown: 4 };

/** Any other style is an enemy's. A player's zone in one is drawn as a blast in the player's colour. */
const STYLES: Partial<Record<ZoneLook['style'], FriendlyStyle>> = {
  blast: BLAST,
  beam: { paint: paintFriendlyBeam, maxShown: 4 },
  web: { paint: paintNet, maxShown: 8 },
  bolt: { paint: paintBolt, maxShown: 3 },
  column: { paint: paintColumn, maxShown: 4 },
  meteor: { paint: paintMeteor, maxShown: 3 },
  spear: { paint: paintSpear, maxShown: 6 },
  pelt: { paint: paintPelt, maxShown: 5 },
  flare: { paint: paintFlare, maxShown: 2 },
  pool: { paint: paintPool, maxShown: 16 },
  // Older replays draw the players' pools of fire in this style.
  fire: { paint: paintPool, maxShown: 16 },
  ripples: { paint: paintRipples, maxShown: 2 },
  vortex: { paint: paintVortex, maxShown: 3 },
  claws: { paint: paintClaws, maxShown: 4 },
};

/** These bound the work for a damaged replay. */
const MAX_UNITS = { radius: 48, length: 120 };

/** Larger zones come first. Equals are in an order that looks random, but holds from tick to tick. */
const byPriority = (a: ZoneView, b: ZoneView): number =>
  b.radius - a.radius || hashNoise(a.id, 0) - hashNoise(b.id, 0);

export function paintFriendlyZones(context: PixelPaintContext, { zones }: View): void {
  const counts = new Map<FriendlyStyle, number>();
  for (const zone of zones.filter(({ hostile }) => !hostile).sort(byPriority)) {
    const look = findById(context.looks.zones, zone.look);
    const ownStyle = look && STYLES[look.style];
    const style = ownStyle ?? BLAST;
    const count = (counts.get(style) ?? 0) + 1;
    counts.set(style, count);
    if (count > style.maxShown) continue;
    const bounded = {
      ...zone,
      radius: clamp(zone.radius, 0, MAX_UNITS.radius),
      length: clamp(zone.length, 0, MAX_UNITS.length),
      progress: clamp(zone.progress, 0, 1),
    };
    const brush = createShadedBrush(
      ownStyle ? look.color : SIGNAL_COLORS.player,
      PIXEL_LAYER.friendlyZone,
    );
    (zone.stage === 'warning' ? paintFriendlyWarning : style.paint)(context, bounded, brush);
  }
}
