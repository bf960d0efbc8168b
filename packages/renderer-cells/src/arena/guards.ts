// What keeps an enemy from harm: a shield that it carries, or another's ward.
import type { EnemyView } from '@void-gladiator/protocol';
import { distance, polar, type Vec } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { dotLine } from './dots.ts';
import { markHalves } from './half-blocks.ts';
import { actorLook, eachSpriteCell, spriteOf } from './sprite.ts';
import { LAYER, mark, type Stage } from './stage.ts';
import { discAt, eachZoneCell } from './zone-shape.ts';

/** An arc this far outside the body and this thick, in units, out to an angle of this cosine. */
const SHIELD = { gap: 0.1, thickness: 1.3, cosine: 0.45 };

export function paintShield(stage: Stage, enemy: EnemyView): void {
  const ahead = polar(enemy.facing, 1);
  const inner = enemy.radius + SHIELD.gap;
  const outer = inner + SHIELD.thickness / Math.sqrt(stage.columnsPerUnit);
  const contains = (point: Vec): boolean => {
    const reach = distance(point, enemy);
    const forward = (point.x - enemy.x) * ahead.x + (point.y - enemy.y) * ahead.y;
    return reach >= inner && reach <= outer && forward >= reach * SHIELD.cosine;
  };
  const brush = { color: THEME.plain, layer: LAYER.guard };
  eachZoneCell(stage, discAt(enemy, outer + 1), (at) => markHalves(stage, at, contains, brush));
}

/** A tether from the warder, and bars on both sides of its charge, in the warder's colour. */
export function paintWard(stage: Stage, enemy: EnemyView, warder: EnemyView): void {
  const { color } = actorLook(stage, warder.look);
  dotLine(stage, warder, enemy, 1, { color, layer: LAYER.label });
  const sprite = spriteOf(stage, actorLook(stage, enemy.look), enemy.facing);
  const bars = sprite.map((line) => `║${' '.repeat(line.length)}║`);
  eachSpriteCell(stage, bars, enemy, (column, row, glyph) =>
    mark(stage, column, row, glyph, { color, layer: LAYER.guard, bold: true }),
  );
}
