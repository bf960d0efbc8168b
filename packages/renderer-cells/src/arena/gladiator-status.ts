// Paints what is around a gladiator: hearts, a barrier, the line of aim, and captions.
import type { PlayerView, Rgb } from '@void-gladiator/protocol';
import { HEART_COLOR, showsHearts, type VisualEffectState } from '@void-gladiator/renderer-pixels';
import { offsetPoint } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { formatRevivalMeter } from '../hud/coop-status.ts';
import { floorCellIndex, toColumn, toRow } from './coordinates.ts';
import { drawDottedLine, drawDottedRing } from './draw-dots.ts';
import { centredTextColumn, drawCentredText, drawGlyph } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { rowsAboveCentre } from './sprite.ts';

const AIM_UNITS = { from: 3, to: 7.5 };
const BARRIER_UNITS = 2.9;
const MAX_SHOWN_HEARTS = 8;

export function paintGladiatorStatus(
  context: ArenaPaintContext,
  player: PlayerView,
  effects: VisualEffectState,
  color: Rgb,
): void {
  const { revival, aim } = player;
  if (revival !== undefined) {
    const text = revival > 0 ? formatRevivalMeter(revival) : 'help!';
    paintCaption(context, player, 'below', text, color);
  }
  if (player.stance === 'fallen') return;
  if (player.barrier) {
    const brush = { color: THEME.strong, layer: LAYER.clearFloor, bold: true };
    drawDottedRing(context, player, BARRIER_UNITS, 0.7, brush);
  }
  if (aim !== null) paintAim(context, player, aim, color);
  if (player.slowed) paintCaption(context, player, 'below', 'slowed', THEME.accent);
  if (showsHearts(effects, player))
    paintCaption(context, player, 'above', formatHearts(context, player), HEART_COLOR);
}

/** ASCII has a number, because the HUD's `*` for a heart is also an arrow in flight. */
function formatHearts({ canvas }: ArenaPaintContext, { health, maxHealth }: PlayerView): string {
  if (canvas.ascii) return `HP ${health}`;
  if (maxHealth > MAX_SHOWN_HEARTS || health > maxHealth) return `♥ ${health}`;
  return '♥'.repeat(Math.ceil(health)).padEnd(maxHealth, '♡');
}

/**
 * Paints text beside a gladiator, under any threat. It takes the other side if a wall is in the way,
 * or if hazards and enemies would cover less of it there.
 */
function paintCaption(
  context: ArenaPaintContext,
  player: PlayerView,
  side: 'above' | 'below',
  text: string,
  color: Rgb,
): void {
  const centre = toColumn(context, player.x);
  const first = centredTextColumn(context, centre, text.length);
  const countCovered = (row: number): number => {
    const cell = floorCellIndex(context, first, row);
    if (cell < 0) return Infinity;
    return context.layers
      .subarray(cell, cell + text.length)
      .filter((layer) => layer >= LAYER.caption && layer <= LAYER.enemy).length;
  };
  const offset = (rowsAboveCentre(context, player.look) + 1) * (side === 'above' ? -1 : 1);
  const usual = toRow(context, player.y) + offset;
  const other = usual - 2 * offset;
  const row = countCovered(other) < countCovered(usual) ? other : usual;
  drawCentredText(context, centre, row, text, { color, layer: LAYER.caption, bold: true });
}

function paintAim(context: ArenaPaintContext, player: PlayerView, aim: number, color: Rgb): void {
  const tip = offsetPoint(player, aim, AIM_UNITS.to);
  const line = { color: fadeToFloorColor(context, color, 0.5), layer: LAYER.label };
  drawDottedLine(context, offsetPoint(player, aim, AIM_UNITS.from), tip, 3, line);
  drawGlyph(context, toColumn(context, tip.x), toRow(context, tip.y), '+', {
    color,
    layer: LAYER.label,
  });
}
