import type { ShotLook, ShotView } from '@void-gladiator/protocol';
import { vectorToTurns, type Vec } from '@void-gladiator/shared';
import { toColumn, toRow } from '../coordinates.ts';
import { drawGlyph } from '../draw-glyphs.ts';
import type { ArenaBrush } from '../layers.ts';
import type { ArenaPaintContext } from '../paint-context.ts';

/** Paints a shot in one style. A shot that orbits goes round one of `gladiators`. */
export type ShotPainter = (
  context: ArenaPaintContext,
  shot: ShotView,
  look: ShotLook,
  gladiators: readonly Vec[],
) => void;

export const headingOf = ({ vx, vy }: ShotView): number => vectorToTurns({ x: vx, y: vy });

export function drawShotGlyph(
  context: ArenaPaintContext,
  shot: ShotView,
  look: ShotLook,
  brush: ArenaBrush,
): void {
  const glyphs = look.glyphs[context.glyphs];
  const glyph = glyphs.charAt(Math.round(headingOf(shot) * 8) % glyphs.length);
  drawGlyph(context, toColumn(context, shot.x), toRow(context, shot.y), glyph, brush);
}
