// Paints the enemies' attacks and their warnings. The red part of each is the part that hurts.
import type { ZoneLook, ZoneView } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { paintFire } from './fire.ts';
import { paintBeam, paintPull, paintStrike, paintWeb } from './hazards.ts';
import {
  paintAimLine,
  paintBeamWarning,
  paintLane,
  paintTarget,
  paintWarningArea,
  type ZonePainter,
} from './warnings.ts';

type StagePainters = Record<ZoneView['stage'], ZonePainter>;

export const UNKNOWN_ZONE: ZoneLook = { color: SIGNAL_COLORS.danger, style: 'strike' };
const STRIKE: StagePainters = { warning: paintWarningArea, active: paintStrike };

/** Any other style is one of the players', and an enemy's zone in that style is drawn as a strike. */
const PAINTERS_BY_STYLE: Partial<Record<ZoneLook['style'], StagePainters>> = {
  sight: { warning: paintAimLine, active: paintAimLine },
  lane: { warning: paintLane, active: paintLane },
  fire: { warning: paintWarningArea, active: paintFire },
  beam: { warning: paintBeamWarning, active: paintBeam },
  web: { warning: paintWeb, active: paintWeb },
  pull: { warning: paintPull, active: paintPull },
  target: { warning: paintTarget, active: paintTarget },
};

export function paintHostileZone(context: PixelPaintContext, zone: ZoneView): void {
  const { style, color } = findById(context.looks.zones, zone.look) ?? UNKNOWN_ZONE;
  (PAINTERS_BY_STYLE[style] ?? STRIKE)[zone.stage](context, zone, color);
}
