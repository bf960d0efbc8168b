import type { Looks, Rgb, View } from '@void-gladiator/protocol';
import { findById, type Vec } from '@void-gladiator/shared';

/** A stain where an enemy died, or a scorch where something burned or landed. */
export type FloorMark = Vec & { radius: number } & (
    { kind: 'stain'; color: Rgb } | { kind: 'scorch' }
  );

/** The marks of one wave. The list only grows, so a painter need only draw the new ones. */
export interface FloorMarks {
  wave: number;
  list: FloorMark[];
  /** The fires that have left their mark, by zone id. */
  fires: Set<number>;
}

const MAX_MARKS = 600;
const STAIN_UNITS = { common: 1.6, elite: 3.5, boss: 6 };

export const createFloorMarks = (wave: number): FloorMarks => ({
  wave,
  list: [],
  fires: new Set(),
});

/** Adds the marks of one tick. A new wave starts with a clean floor. */
export function updateFloorMarks(before: FloorMarks, view: View, looks: Looks): FloorMarks {
  const marks = before.wave === view.hud.wave ? before : createFloorMarks(view.hud.wave);
  if (marks.list.length >= MAX_MARKS) return marks;
  for (const event of view.events) {
    const { x, y } = event;
    if (event.type === 'impact')
      marks.list.push({ kind: 'scorch', x, y, radius: event.radius / 2 });
    if (event.type !== 'kill') continue;
    const color = findById(looks.actors, event.look)?.color ?? 0;
    marks.list.push({ kind: 'stain', x, y, radius: STAIN_UNITS[event.rank], color });
  }
  for (const { id, look, stage, length, x, y, radius } of view.zones) {
    const style = findById(looks.zones, look)?.style;
    const isFire = style === 'fire' || style === 'pool' || style === 'meteor';
    if (!isFire || stage !== 'active' || length > 0 || marks.fires.has(id)) continue;
    marks.fires.add(id);
    marks.list.push({ kind: 'scorch', x, y, radius });
  }
  return marks;
}
