// The dark takes the floor and the enemies' colours. It never takes a shape, a shot or a warning.
import type { View } from '@void-gladiator/protocol';
import { distance, type Vec } from '@void-gladiator/shared';
import { SPACE } from '../canvas/rgb-cells.ts';
import { dotRing } from './dots.ts';
import { LAYER, type Stage } from './stage.ts';
import { arenaPointIn } from './viewport.ts';

const NIGHT = 0x000000;

export const isInDark = ({ sight, players }: View, at: Vec): boolean =>
  sight !== null && players.every((player) => distance(player, at) > sight);

/** Comes after the light. Where the floor cannot darken, a dotted rim shows how far sight reaches. */
export function paintDarkness(stage: Stage, view: View): void {
  if (view.sight === null) return;
  if (stage.canvas.colors === 'truecolor') return blackOut(stage, view);
  const rim = { color: stage.ground.wall, layer: LAYER.particle };
  for (const player of view.players) dotRing(stage, player, view.sight, 12, rim);
}

function blackOut(stage: Stage, view: View): void {
  const { canvas, floor, layers } = stage;
  const { glyph, bg } = canvas.paint;
  const { ground } = stage.ground;
  for (let row = floor.row; row < floor.row + floor.height; row++) {
    const lit = litColumns(stage, view, row);
    for (let column = floor.column; column < floor.column + floor.width; column++) {
      const cell = row * canvas.columns + column;
      if (bg[cell] !== ground || (lit.length > 0 && isWithin(lit, column))) continue;
      bg[cell] = NIGHT;
      if (layers[cell] === LAYER.ground) glyph[cell] = SPACE;
    }
  }
}

/** In columns, with a fraction. */
interface Span {
  left: number;
  right: number;
}

/** The stretch of a row that is in each gladiator's sight. */
function litColumns(stage: Stage, { players, sight }: View, row: number): Span[] {
  const { y } = arenaPointIn(stage, 0, row);
  const reach = sight ?? Infinity;
  const columnAt = (x: number): number => stage.floor.column + x * stage.columnsPerUnit - 0.5;
  return players
    .filter((player) => Math.abs(player.y - y) <= reach)
    .map((player) => {
      const half = Math.sqrt(reach ** 2 - (player.y - y) ** 2);
      return { left: columnAt(player.x - half), right: columnAt(player.x + half) };
    });
}

function isWithin(spans: readonly Span[], column: number): boolean {
  for (const { left, right } of spans) if (column >= left && column <= right) return true;
  return false;
}
