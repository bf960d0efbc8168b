import type { AllyView } from '@void-gladiator/protocol';
import { THEME } from '../canvas/theme.ts';
import { toColumn, toRow } from './coordinates.ts';
import { drawGlyph } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { addGlow } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import {
  animateGlyph,
  chooseFlutter,
  chooseSprite,
  forEachSpriteCell,
  getActorLook,
} from './sprite.ts';

const PENNANT = { unicode: '▿', ascii: 'v' };

/** Every ally has a pennant overhead and a glow in the player's colour, and no enemy has either. */
export function paintAlly(context: ArenaPaintContext, ally: AllyView): void {
  const look = getActorLook(context, ally.look);
  const sprite = chooseSprite(context, look, ally.facing);
  const flutter = chooseFlutter(context, look, ally.id);
  let top = toRow(context, ally.y);
  forEachSpriteCell(context, sprite, ally, (column, row, glyph) => {
    const color = look.core.includes(glyph) ? THEME.strong : look.color;
    drawGlyph(context, column, row, animateGlyph(glyph, flutter), { color, layer: LAYER.ally });
    top = Math.min(top, row);
  });
  const pennant = { color: THEME.accent, layer: LAYER.ally };
  drawGlyph(context, toColumn(context, ally.x), top - 1, PENNANT[context.glyphs], pennant);
  addGlow(context, ally, { radiusUnits: look.glow, color: THEME.accent, peakLightLevel: 4 });
}
