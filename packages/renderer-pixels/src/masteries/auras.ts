// The shape that each mastery puts round its gladiator.
import type { MasteryLook } from '@void-gladiator/protocol';
import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { decorativeAnimationTick, hashNoise } from '../animation.ts';
import { SHADE, type ShadedBrush } from '../canvas/shades.ts';
import { strokeDot, strokeLine, strokePath, traceArc, traceCurve } from '../canvas/strokes.ts';
import { drawTurnedSprite } from '../canvas/turned-sprite.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { drawFlame, FLAME_SIZE } from '../shapes/flame.ts';
import { drawForkedLightning, zigzagPath } from '../shapes/lightning.ts';
import { drawSword } from '../shapes/sword.ts';
import { LAUREL } from './laurel.ts';

/** An aura lies outside a circle, in arena units. */
export interface AuraRing extends Vec {
  radius: number;
}

type AuraPainter = (context: PixelPaintContext, ring: AuraRing, brush: ShadedBrush) => void;

const ARCS = { count: 5, units: 5.5, stepTicks: 10 };
const FLAME_SPACING_UNITS = 3.2;
const STAR = { swords: 8, units: 4, stepTicks: 8, steps: 64 };
const SWIRL = { arms: 3, sweep: 0.4, units: 3.5, stepTicks: 3, steps: 20 };
const DOME = { facets: 7, sweep: 0.64, units: 3 };

/** Counts the steps of an animation. An aura moves in steps, so that most ticks change nothing. */
const countSteps = (context: PixelPaintContext, stepTicks: number, offset = 0): number =>
  Math.floor(decorativeAnimationTick(context) / stepTicks + offset);

/** Forked bolts that stand out from a jagged ring. They change one at a time. */
const paintArcs: AuraPainter = (context, ring, brush) => {
  for (let arc = 0; arc < ARCS.count; arc++) {
    const seed = countSteps(context, ARCS.stepTicks, arc / ARCS.count) * ARCS.count + arc;
    const turns = (arc + hashNoise(seed, 0) * 0.5) / ARCS.count;
    const root = offsetPoint(ring, turns, ring.radius);
    const tip = offsetPoint(ring, turns, ring.radius + ARCS.units);
    drawForkedLightning(context, zigzagPath(root, tip, 1.1, seed), brush, {
      from: SHADE.white,
      to: SHADE.base,
    });
    const next = offsetPoint(ring, turns + 0.7 / ARCS.count, ring.radius + 0.5);
    strokePath(context, zigzagPath(root, next, 0.6, seed), brush, {
      from: SHADE.base,
      to: SHADE.dark,
    });
  }
};

/** A ring of fire. Its front is low, so that it stays off the gladiator. */
const paintFlames: AuraPainter = (context, ring, brush) => {
  const count = 2 * Math.round((Math.PI * ring.radius) / FLAME_SPACING_UNITS);
  const centre = { x: ring.x, y: ring.y + 1 };
  strokePath(context, traceArc(centre, ring.radius + 1), brush, { from: SHADE.dim });
  for (let flame = 0; flame < count; flame++) {
    const at = offsetPoint(centre, 0.25 + flame / count, ring.radius + 1);
    const isInFront = at.y - centre.y > ring.radius * 0.7;
    drawFlame(context, at, brush, isInFront ? FLAME_SIZE.medium : FLAME_SIZE.large, flame);
  }
};

/** Swords that point outward. They hold the eight directions in which pixels are sharpest. */
const paintStar: AuraPainter = (context, ring, brush) => {
  const spin = -countSteps(context, STAR.stepTicks) / STAR.steps;
  for (let sword = 0; sword < STAR.swords; sword++) {
    const heading = spin + sword / STAR.swords;
    const tip = offsetPoint(ring, heading, ring.radius + STAR.units);
    drawSword(context, { tip, heading, length: STAR.units }, brush);
  }
};

/** Arms of wind that spiral outward, each with a curl at its head. */
const paintSwirl: AuraPainter = (context, ring, brush) => {
  const spin = countSteps(context, SWIRL.stepTicks) / SWIRL.steps;
  for (let arm = 0; arm < SWIRL.arms; arm++) {
    const turns = spin + arm / SWIRL.arms;
    const outer = ring.radius + SWIRL.units;
    const path = traceCurve(
      (share) => offsetPoint(ring, turns - share * SWIRL.sweep, outer - share * SWIRL.units),
      outer * 2.5,
    );
    strokePath(context, path, brush, { from: SHADE.light, to: SHADE.dark });
    const eye = offsetPoint(ring, turns, outer - 1.5);
    const curl = traceCurve((share) => offsetPoint(eye, turns + share * 0.8, 1.5 - share * 0.7), 9);
    strokePath(context, curl, brush, { from: SHADE.light, to: SHADE.base });
  }
};

/** A dome of triangular panes, on a flat ring. It is lit from the upper left. */
const paintDome: AuraPainter = (context, ring, brush) => {
  const outer = ring.radius + DOME.units;
  const turnsAt = (corner: number): number => 0.75 + DOME.sweep * (corner / DOME.facets - 0.5);
  const cornerAt = (corner: number): Vec => offsetPoint(ring, turnsAt(corner), outer);
  for (let facet = 0; facet < DOME.facets; facet++) {
    const [from, to] = [cornerAt(facet), cornerAt(facet + 1)];
    const inner = offsetPoint(ring, turnsAt(facet + 0.5), ring.radius);
    const shade = facet === 1 || facet === 2 ? SHADE.light : SHADE.base;
    strokeLine(context, from, to, brush, { from: shade });
    strokePath(context, [from, inner, to], brush, { from: shade - 2 });
    if (facet > 0)
      strokeLine(context, inner, offsetPoint(ring, turnsAt(facet - 0.5), ring.radius), brush, {
        from: SHADE.dark,
      });
    strokeDot(context, to, brush, SHADE.white);
  }
  const foot = cornerAt(0);
  const base = traceCurve(
    (share) => ({
      x: ring.x + (ring.x - foot.x) * Math.cos(share * Math.PI),
      y: foot.y + (ring.y + ring.radius + 1 - foot.y) * Math.sin(share * Math.PI),
    }),
    outer * 2.5,
  );
  strokePath(context, base, brush, { from: SHADE.dim, to: SHADE.base });
};

const paintLaurel: AuraPainter = (context, ring, { shades, layer }) =>
  drawTurnedSprite(context, context.sprites.get(LAUREL, shades, null), ring, 0, layer);

/** From the inside out: of two auras, the earlier one here is nearer to the gladiator. */
export const AURA_PAINTERS: Readonly<Record<MasteryLook['aura'], AuraPainter>> = {
  laurel: paintLaurel,
  flames: paintFlames,
  dome: paintDome,
  star: paintStar,
  swirl: paintSwirl,
  arcs: paintArcs,
};
