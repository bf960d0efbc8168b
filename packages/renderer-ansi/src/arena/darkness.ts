// The dark takes the floor and the enemies' colours. It never takes a shape, a shot or a warning.
import type { View } from '@void-gladiator/protocol';
import { distance, type Vec } from '@void-gladiator/shared';
import { SPACE } from '../cells/cell-buffer.ts';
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
  const { canvas, floor, layers, ground } = stage;
  const { glyph, bg } = canvas.paint;
  for (let row = floor.row; row < floor.row + floor.height; row++) {
    for (let column = floor.column; column < floor.column + floor.width; column++) {
      const cell = row * canvas.columns + column;
      if (bg[cell] !== ground.ground || !isInDark(view, arenaPointIn(stage, column, row))) continue;
      bg[cell] = NIGHT;
      if (layers[cell] === LAYER.ground) glyph[cell] = SPACE;
    }
  }
}
