// The shape that each mastery puts round its gladiator.
import type { MasteryLook } from '@void-gladiator/protocol';
import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { decorativeAnimationTick, frameAt } from '../animation.ts';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel } from '../canvas/shades.ts';
import { strokePath, strokeRing } from '../canvas/strokes.ts';
import { drawTurnedSprite } from '../canvas/turned-sprite.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { drawFlame, FLAME_SIZE } from '../shapes/flame.ts';
import { zigzagPath } from '../shapes/lightning.ts';
import { drawSpiral } from '../shapes/spiral.ts';
import type { AuraPainter } from './aura-painter.ts';
import { BOLT_FRAMES, LAUREL } from './aura-sprites.ts';
import { paintDome } from './dome.ts';

const ARCS = { count: 5, stepTicks: 15, swayShare: 0.22 };
const FLAME_SPACING_PIXELS = 6.4;
const STAR = { points: 8, halfWidthShare: 0.42, glintTicks: 4 };
const SWIRL = { sweep: 0.4, stepTicks: 3, stepsPerTurn: 21 };

/** Counts the steps of an animation. An aura moves in steps, so that most ticks change nothing. */
const countSteps = (context: PixelPaintContext, stepTicks: number, offset = 0): number =>
  Math.floor(decorativeAnimationTick(context) / stepTicks + offset);

/** Bolts, and arcs that crackle between them. They change one at a time. */
const paintArcs: AuraPainter = (context, ring, brush) => {
  for (let arc = 0; arc < ARCS.count; arc++) {
    const seed = countSteps(context, ARCS.stepTicks, arc / ARCS.count) + arc;
    const at = (share: number, out: number): Vec =>
      offsetPoint(ring, 0.75 + (arc + share) / ARCS.count, ring.radius + ring.depth * out);
    const bolt = context.sprites.get(frameAt(BOLT_FRAMES, seed), brush.shades, null);
    drawTurnedSprite(context, bolt, at(0, 0.7), 0, brush.layer);
    const path = zigzagPath(at(0.22, 0.6), at(0.78, 0.6), ring.depth * ARCS.swayShare, seed);
    strokePath(context, path, brush, { from: SHADE.base, to: SHADE.dim });
  }
};

/** A ring of fire. Its front is low, so that it stays off the gladiator. */
const paintFlames: AuraPainter = (context, ring, brush) => {
  const spacing = (FLAME_SPACING_PIXELS * context.spriteScale) / context.pixelsPerUnit;
  const count = 2 * Math.round((Math.PI * ring.radius) / spacing);
  const centre = { x: ring.x, y: ring.y + ring.depth / 3 };
  const radius = ring.radius + ring.depth / 3;
  strokeRing(context, centre, radius, brush, SHADE.dim);
  for (let flame = 0; flame < count; flame++) {
    const at = offsetPoint(centre, 0.25 + flame / count, radius);
    const isInFront = at.y - centre.y > radius * 0.6;
    drawFlame(context, at, brush, isInFront ? FLAME_SIZE.medium : FLAME_SIZE.large, flame);
  }
};

/** Steel points with a ridge. They stand still, because the mastery's swords wheel round them. */
const paintStar: AuraPainter = (context, ring, brush) => {
  const glinting = countSteps(context, STAR.glintTicks) % STAR.points;
  strokeRing(context, ring, ring.radius, brush, SHADE.dark);
  for (let point = 0; point < STAR.points; point++) {
    const facing = point / STAR.points;
    const length = ring.depth * (point % 2 ? 1.05 : 1.35);
    const radius = ring.depth * STAR.halfWidthShare;
    const blade = { ...offsetPoint(ring, facing, ring.radius), facing, length, radius };
    const shade = point === glinting ? SHADE.light : SHADE.base;
    forEachCapsulePixel(context, blade, ({ index, along, across }) => {
      if (along >= 0 && Math.abs(across) <= radius * (1 - along / length))
        shadePixel(context, index, brush, across < 0.1 ? shade : shade - 1);
    });
  }
};

const paintSwirl: AuraPainter = (context, ring, brush) => {
  const spin = countSteps(context, SWIRL.stepTicks) / SWIRL.stepsPerTurn;
  const [inner, outer] = [ring.radius - ring.depth / 4, ring.radius + ring.depth * 1.25];
  drawSpiral(
    context,
    { centre: ring, inner, outer, sweep: SWIRL.sweep, spin, shade: SHADE.base - 0.3 },
    brush,
  );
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
