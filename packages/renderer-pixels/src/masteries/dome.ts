import { offsetPoint, vectorToTurns, turnsBetween, type Vec } from '@void-gladiator/shared';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel } from '../canvas/shades.ts';
import { strokeDot, strokeLine, strokePath, traceCurve } from '../canvas/strokes.ts';
import type { AuraPainter } from './aura-painter.ts';

const UP_TURNS = 0.75;
/** The dome has `panes` over `sweep` turns. Its centre is `dropShare` of its radius below the `@`. */
const DOME = { panes: 7, sweep: 0.56, dropShare: 0.22, paneShare: 0.74 };
/** The light falls on these panes, counted from the left. */
const LIT_PANES = [1, 2];

/** A dome of glass panes, which stands on a flat ring. */
export const paintDome: AuraPainter = (context, ring, brush) => {
  const drop = ring.radius * DOME.dropShare;
  const centre = { x: ring.x, y: ring.y + drop };
  const outer = ring.radius + ring.depth + drop / 2;
  const inner = outer * DOME.paneShare;
  const cornerAt = (corner: number, radius: number): Vec =>
    offsetPoint(centre, UP_TURNS + DOME.sweep * (corner / DOME.panes - 0.5), radius);

  forEachCapsulePixel(
    context,
    circle(centre, outer * 0.97),
    ({ index, along, across, distance }) => {
      if (distance < inner) return;
      const turns = turnsBetween(UP_TURNS, vectorToTurns({ x: along, y: across }));
      const pane = Math.floor((turns / DOME.sweep + 0.5) * DOME.panes);
      if (pane >= 0 && pane < DOME.panes)
        shadePixel(context, index, brush, LIT_PANES.includes(pane) ? SHADE.dark : SHADE.lit);
    },
  );
  for (let corner = 0; corner <= DOME.panes; corner++) {
    const [top, foot] = [cornerAt(corner, outer), cornerAt(corner, inner)];
    strokeLine(context, top, foot, brush, { from: SHADE.base, to: SHADE.dim });
    strokeDot(context, top, brush, SHADE.light);
    if (corner === DOME.panes) break;
    const shade = LIT_PANES.includes(corner) ? SHADE.light : SHADE.base;
    strokeLine(context, top, cornerAt(corner + 1, outer), brush, { from: shade });
    strokeLine(context, foot, cornerAt(corner + 1, inner), brush, { from: shade - 2 });
  }

  const left = cornerAt(0, outer);
  const base = traceCurve(
    (share) => ({
      x: ring.x + (ring.x - left.x) * Math.cos(share * Math.PI),
      y: left.y + outer * 0.36 * Math.sin(share * Math.PI),
    }),
    outer * 2,
  );
  strokePath(context, base, brush, { from: SHADE.dim });
};
