import { effectAge, labelPosition, type VisualEffectState } from '@void-gladiator/renderer-pixels';
import { textWidth } from '@void-gladiator/ui';
import { floorCellIndex, toColumn, toRow } from './coordinates.ts';
import { centredTextColumn, drawCentredText } from './draw-glyphs.ts';
import { formatLabel } from './format-label.ts';
import { LAYER } from './layers.ts';
import { fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** The rows that a label tries, counted from its own. */
const ROW_OFFSETS = [0, -1, 1];

/**
 * Paints the floating labels, oldest first. One that would touch another label or a gladiator moves
 * by a row, or else is left out.
 */
export function paintLabels(context: ArenaPaintContext, effects: VisualEffectState): void {
  for (const label of effects.labels) {
    if (label.startTick > effects.tick) continue;
    const text = formatLabel(label);
    const { x, y } = labelPosition(label, effects.tick);
    const centre = toColumn(context, x);
    const rows = ROW_OFFSETS.map((offset) => toRow(context, y) + offset);
    const row = rows.find((each) => isFree(context, centre, each, textWidth(text)));
    if (row === undefined) continue;
    const strength = (1 - effectAge(label, effects.tick)) * 1.4;
    const color = fadeToFloorColor(context, label.color, strength);
    drawCentredText(context, centre, row, text, { color, layer: LAYER.label });
  }
}

function isFree(context: ArenaPaintContext, centre: number, row: number, width: number): boolean {
  if (floorCellIndex(context, centre, row) < 0) return false;
  const first = centredTextColumn(context, centre, width);
  for (let column = first - 1; column <= first + width; column++) {
    const layer = context.layers[floorCellIndex(context, column, row)];
    if (layer === LAYER.label || layer === LAYER.clearFloor) return false;
  }
  return true;
}
