// The players' attacks that spread from a point, or strike along a line.
import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel } from '../canvas/shades.ts';
import {
  dotUnits,
  strokeLine,
  strokePath,
  strokeRing,
  traceArc,
  traceCurve,
} from '../canvas/strokes.ts';
import { drawFlame, FLAME_SIZE } from '../shapes/flame.ts';
import { fadingShade, spreadRadius, type FriendlyZonePainter } from './friendly-zone-painter.ts';

const BLAST = { frontShare: 0.16, raysPerUnit: 0.8, minRays: 6 };
const CHEVRON_SPACING_UNITS = 3;
/** A beam narrows in `steps`, so that most of its ticks change nothing. */
const BEAM = { steps: 4, taperUnits: 9, minCoiledUnits: 1.6, coilUnits: 16 };
const RAY = { brightProgress: 0.5, dashUnits: 2.5 };
const FLARE = { spacingUnits: 4.5, maxFlames: 16 };
const RIPPLES = { rings: 3, gapShare: 0.2, arcs: 6 };

/** A shock front with a bright edge, and rays behind it. */
export const paintBlast: FriendlyZonePainter = (context, zone, brush) => {
  if (zone.length > 0) return paintCharge(context, zone, brush);
  const radius = spreadRadius(zone);
  const shade = fadingShade(context, zone);
  const depth = Math.max(dotUnits(context), zone.radius * BLAST.frontShare * (1 - zone.progress));
  forEachCapsulePixel(context, { ...zone, radius }, ({ index, distance }) => {
    const behind = (radius - distance) / depth;
    if (behind <= 1)
      shadePixel(context, index, brush, shade + 0.4 - behind * (shade + 1) * (1 - zone.progress));
  });
  const rays = BLAST.minRays + Math.floor(zone.radius * BLAST.raysPerUnit);
  for (let ray = 0; ray < rays; ray++) {
    const turns = (ray + hashNoise(zone.id, ray) * 0.6) / rays;
    const outer = radius * (ray % 2 ? 0.7 : 0.9);
    const inner = offsetPoint(zone, turns, outer * (0.5 + 0.45 * zone.progress));
    strokeLine(context, offsetPoint(zone, turns, outer), inner, brush, {
      from: shade - 0.6,
      to: SHADE.lit,
    });
  }
};

/** A blast along a line is a row of bow waves, brightest at the front. */
const paintCharge: FriendlyZonePainter = (context, zone, brush) => {
  for (let back = 0; back < zone.length; back += CHEVRON_SPACING_UNITS) {
    const centre = offsetPoint(zone, zone.facing, zone.length - back);
    const shade = fadingShade(context, zone) - (3 * back) / zone.length;
    const wave = traceArc(centre, zone.radius * (1 + zone.progress / 2), zone.facing - 0.22, 0.44);
    strokePath(context, wave, brush, { from: shade, edge: back === 0 ? shade - 2 : undefined });
  }
};

/** A thin beam is a bright line, which breaks into dashes as it ends. */
const paintRay: FriendlyZonePainter = (context, zone, brush) => {
  const at = (along: number): Vec => offsetPoint(zone, zone.facing, Math.min(along, zone.length));
  if (zone.progress < RAY.brightProgress || context.motion === 'reduced') {
    const from = context.motion === 'reduced' ? SHADE.base : SHADE.light;
    return strokeLine(context, zone, at(zone.length), brush, { from, edge: SHADE.lit });
  }
  for (let along = 0; along < zone.length; along += 2 * RAY.dashUnits)
    strokeLine(context, at(along), at(along + RAY.dashUnits), brush, {
      from: SHADE.dark,
      to: SHADE.base,
    });
};

/** A white core in a sheath of colour. A wide beam has two strands coiled round it. */
export const paintFriendlyBeam: FriendlyZonePainter = (context, zone, brush) => {
  const progress = Math.floor(zone.progress * BEAM.steps) / BEAM.steps;
  const shade = fadingShade(context, { ...zone, progress });
  if (zone.radius < BEAM.minCoiledUnits) return paintRay(context, zone, brush);
  const widthAt = (along: number): number =>
    zone.radius * Math.sqrt(Math.min(1, along / BEAM.taperUnits));
  forEachCapsulePixel(context, zone, ({ index, along, distance }) => {
    const out = distance / (widthAt(along) * (1 - progress));
    if (out <= 1) shadePixel(context, index, brush, shade + 1.2 - out * (shade + 2));
  });
  if (context.effects === 'light') return;
  for (const side of [1, -1]) {
    const coil = traceCurve((share) => {
      const along = share * zone.length;
      const aside =
        side *
        widthAt(along) *
        (1 + progress / 2) *
        Math.sin((2 * Math.PI * along) / BEAM.coilUnits);
      return offsetPoint(offsetPoint(zone, zone.facing, along), zone.facing + 0.25, aside);
    }, zone.length);
    strokePath(context, coil, brush, { from: shade - 1.5 });
  }
};

/** A ring of flames, which burn down as it spreads. */
export const paintFlare: FriendlyZonePainter = (context, zone, brush) => {
  const radius = (zone.radius + spreadRadius(zone)) / 2;
  const count = Math.min(
    FLARE.maxFlames,
    Math.ceil((2 * Math.PI * zone.radius) / FLARE.spacingUnits),
  );
  const size = FLAME_SIZE.medium + 0.4 - 2.2 * zone.progress;
  strokeRing(context, zone, radius, brush, zone.progress < 0.5 ? SHADE.dim : SHADE.dark);
  for (let flame = 0; flame < count; flame++) {
    const at = offsetPoint(zone, flame / count + hashNoise(zone.id, 0), radius);
    drawFlame(context, at, brush, size - (flame % 2) * 0.5, zone.id + flame);
  }
};

/** A ring, with broken rings inside it, like a sound. */
export const paintRipples: FriendlyZonePainter = (context, zone, brush) => {
  const shade = Math.min(SHADE.light, fadingShade(context, zone));
  const radius = spreadRadius(zone);
  strokeRing(context, zone, radius, brush, shade);
  for (let ring = 1; ring < RIPPLES.rings; ring++) {
    for (let arc = 0; arc < RIPPLES.arcs; arc++) {
      const sweep = (0.8 - 0.2 * ring) / RIPPLES.arcs;
      const path = traceArc(
        zone,
        radius * (1 - ring * RIPPLES.gapShare),
        arc / RIPPLES.arcs - sweep / 2,
        sweep,
      );
      strokePath(context, path, brush, { from: shade - ring });
    }
  }
};

/** Three curved cuts, which are drawn from the top down. */
export const paintClaws: FriendlyZonePainter = (context, zone, brush) => {
  const heading = zone.id % 2 ? 0.14 : 0.36;
  const reach = Math.min(1, 0.6 + 2 * zone.progress);
  const shade = fadingShade(context, zone);
  for (const claw of [-1, 0, 1]) {
    const length = zone.radius * (claw === 0 ? 2 : 1.6);
    const cut = (share: number): Vec => {
      const along = share * reach - 0.5;
      const aside = zone.radius * (claw * 0.45 + 0.2 - along * along);
      return offsetPoint(offsetPoint(zone, heading, along * length), heading + 0.25, aside);
    };
    strokePath(context, traceCurve(cut, length), brush, { from: shade - 2, to: shade + 1 });
    strokeLine(context, cut(0.35), cut(0.7), brush, { from: shade, edge: shade - 3 });
  }
};
