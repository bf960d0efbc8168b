// Keeps the players' own effects away from what must be seen at a glance: gladiators and threats.
import type { PlayerView } from '@void-gladiator/protocol';
import { circle } from '@void-gladiator/renderer-pixels';
import { SPACE } from '../canvas/rgb-cells.ts';
import { LAYER } from './layers.ts';
import { dimFriendlyLight } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { forEachZoneCell } from './zones/zone-shape.ts';

const CLEAR_FLOOR_UNITS = 3.2;

function forEachCellNearGladiators(
  context: ArenaPaintContext,
  players: readonly PlayerView[],
  visit: (cell: number) => void,
): void {
  for (const player of players) {
    if (player.absent) continue;
    forEachZoneCell(context, circle(player, CLEAR_FLOOR_UNITS), ({ cell }) => visit(cell));
  }
}

/** Raises the layer of the floor around each gladiator, so that no effect is drawn there later. */
export function keepFloorClear(context: ArenaPaintContext, players: readonly PlayerView[]): void {
  const { layers, canvas } = context;
  forEachCellNearGladiators(context, players, (cell) => {
    if (layers[cell] === LAYER.floor) canvas.cells.glyph[cell] = SPACE;
    layers[cell] = Math.max(layers[cell] ?? 0, LAYER.clearFloor);
  });
}

export function dimLightNearGladiators(
  context: ArenaPaintContext,
  players: readonly PlayerView[],
): void {
  forEachCellNearGladiators(context, players, (cell) => dimFriendlyLight(context, cell));
}

/**
 * Erases the players' effects from the cell on each side of an enemy or its shot, and dims the light
 * behind it, so that none is lost in a mastery's fire.
 */
export function clearBesideThreats(context: ArenaPaintContext): void {
  const { layers, canvas } = context;
  const erase = (cell: number): void => {
    const layer = layers[cell] ?? LAYER.floor;
    if (layer < LAYER.weather || layer > LAYER.friendlyZone) return;
    canvas.cells.glyph[cell] = SPACE;
    dimFriendlyLight(context, cell);
  };
  for (const threat of [LAYER.enemy, LAYER.hostileShot]) {
    for (let cell = layers.indexOf(threat); cell >= 0; cell = layers.indexOf(threat, cell + 1)) {
      if (threat === LAYER.enemy) dimFriendlyLight(context, cell);
      erase(cell - 1);
      erase(cell + 1);
    }
  }
}
