// Paints what protects an enemy: a shield that it carries, or a ward cast by another enemy.
import type { EnemyView, Sprite } from '@void-gladiator/protocol';
import { circle } from '@void-gladiator/renderer-pixels';
import { distance, turnsToVector, type Vec } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { drawDottedLine } from './draw-dots.ts';
import { drawGlyph } from './draw-glyphs.ts';
import { drawHalfBlocks } from './draw-half-blocks.ts';
import { LAYER, type ArenaBrush } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { chooseSprite, forEachSpriteCell, getActorLook } from './sprite.ts';
import { forEachZoneCell } from './zones/zone-shape.ts';

/**
 * A shield is an arc. Its gap from the body and its thickness are in arena units, and `cosine` is
 * the cosine of half the angle that it covers. A boss's sprite reaches further than its body.
 */
const SHIELD = { gap: 0.1, bossGap: 2, thickness: 1.3, cosine: 0.45 };

export function paintShield(context: ArenaPaintContext, enemy: EnemyView): void {
  const ahead = turnsToVector(enemy.facing, 1);
  const inner = enemy.radius + (enemy.rank === 'boss' ? SHIELD.bossGap : SHIELD.gap);
  const outer = inner + SHIELD.thickness / Math.sqrt(context.columnsPerUnit);
  const contains = (point: Vec): boolean => {
    const fromCentre = distance(point, enemy);
    const forward = (point.x - enemy.x) * ahead.x + (point.y - enemy.y) * ahead.y;
    return fromCentre >= inner && fromCentre <= outer && forward >= fromCentre * SHIELD.cosine;
  };
  const brush = { color: THEME.plain, layer: LAYER.shield };
  forEachZoneCell(context, circle(enemy, outer + 1), (at) =>
    drawHalfBlocks(context, at, contains, brush),
  );
}

/**
 * Paints a line from a protected enemy to the enemy that protects it (`warder`), and bars on both
 * sides of the protected enemy.
 */
export function paintWard(context: ArenaPaintContext, enemy: EnemyView, warder: EnemyView): void {
  const { color } = getActorLook(context, warder.look);
  drawDottedLine(context, warder, enemy, 1, { color, layer: LAYER.label });
  const sprite = chooseSprite(context, getActorLook(context, enemy.look), enemy.facing);
  paintBarsBeside(context, enemy, sprite, { color, layer: LAYER.shield, bold: true });
}

/** Paints the bars on both sides of a sprite that show that it cannot be hurt. */
export function paintBarsBeside(
  context: ArenaPaintContext,
  at: Vec,
  sprite: Sprite,
  brush: ArenaBrush,
): void {
  const bars = sprite.map((line) => `║${' '.repeat(line.length)}║`);
  forEachSpriteCell(context, bars, at, (column, row, glyph) =>
    drawGlyph(context, column, row, glyph, brush),
  );
}
