import type { ArenaFrame, PlayerView } from '@void-gladiator/protocol';
import {
  allowsDecorativeMotion,
  findMasteries,
  type Mastery,
} from '@void-gladiator/renderer-pixels';
import { toColumn, toRow } from '../coordinates.ts';
import { drawGlyph } from '../draw-glyphs.ts';
import { LAYER } from '../layers.ts';
import { addGlow } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { rowsAboveCentre } from '../sprite.ts';
import { cellToArenaPoint } from '../viewport.ts';
import { hasLastHeartWall } from '../wall.ts';
import { lightEdges, paintHeldByCrowd, paintWallMarks } from './arena-colors.ts';
import { AURA_PAINTERS } from './auras.ts';
import { paintWeather } from './weather.ts';

/**
 * Shows every gladiator's masteries around them, and the local one's across the arena. Call it
 * after hazards are painted and before the players' attacks are.
 */
export function paintMasteries(context: ArenaPaintContext, frame: ArenaFrame): void {
  const { view, localPlayer } = frame;
  view.players.forEach((player, seat) => {
    const masteries = findMasteries(player, context.looks);
    if (masteries.length === 0 || player.absent) return;
    if (seat === (localPlayer ?? 0)) paintOnArena(context, frame, masteries);
    if (player.stance !== 'fallen') paintOnGladiator(context, player, masteries);
  });
}

function paintOnArena(context: ArenaPaintContext, frame: ArenaFrame, masteries: Mastery[]): void {
  const { sight } = frame.view;
  const [left, right = left] = masteries;
  if (!left || !right) return;
  if (!hasLastHeartWall(frame)) paintWallMarks(context, left, right);
  for (const { heldByCrowd, color } of masteries)
    if (heldByCrowd) paintHeldByCrowd(context, heldByCrowd[context.glyphs], color);
  // With fewer colours these cannot be faint.
  if (context.canvas.colors !== 'truecolor' || context.effects === 'light' || sight !== null)
    return;
  lightEdges(context, left, right);
  // In ASCII the weather would look like shots.
  if (!allowsDecorativeMotion(context) || context.canvas.ascii) return;
  for (const { weather, color } of masteries) if (weather) paintWeather(context, weather, color);
}

function paintOnGladiator(
  context: ArenaPaintContext,
  player: PlayerView,
  masteries: Mastery[],
): void {
  paintCrest(context, player, masteries);
  if (context.effects === 'light') return;
  // The aura is centred on the gladiator's cell, so that it moves only when the `@` does.
  const column = toColumn(context, player.x) - context.shakeColumns;
  const centre = cellToArenaPoint(context, column, toRow(context, player.y));
  masteries.forEach(({ aura, color }, index) => {
    AURA_PAINTERS[aura](context, centre, color);
    // With fewer colours a glow is stippled, and would hide the aura's shape.
    if (index === 0 && context.canvas.colors === 'truecolor')
      addGlow(context, player, { radiusUnits: 10, color, peakLightLevel: 4 });
  });
}

/** The crest is the marks of the mastered schools, over the gladiator's head. */
function paintCrest(context: ArenaPaintContext, player: PlayerView, masteries: Mastery[]): void {
  const row = toRow(context, player.y) - rowsAboveCentre(context, player.look) - 1;
  const first = toColumn(context, player.x) - (masteries.length - 1);
  masteries.forEach(({ glyph, color }, index) =>
    drawGlyph(context, first + index * 2, row, glyph[context.glyphs], {
      color,
      layer: LAYER.ally,
      bold: true,
    }),
  );
}
