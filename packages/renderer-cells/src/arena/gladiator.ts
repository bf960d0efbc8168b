import type { ArenaFrame, PlayerView, Rgb } from '@void-gladiator/protocol';
import {
  coopPlayerColor,
  isBlinkOn,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { THEME } from '../canvas/theme.ts';
import { toColumn, toRow } from './coordinates.ts';
import { drawCentredText, drawGlyph } from './draw-glyphs.ts';
import { paintGladiatorStatus } from './gladiator-status.ts';
import { LAYER, type ArenaBrush } from './layers.ts';
import { addGlow } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { paintBarsBeside } from './shields-and-wards.ts';
import { chooseSprite, forEachSpriteCell, getActorLook } from './sprite.ts';

const FRENZY_BLINK_TICKS = 5;
/** From this share of its height down, a sprite keeps its colour, unlike an enemy that flashes white. */
const LEGS_DEPTH = 0.7;
const FALLEN_SPRITE = ['_@_'];

/** What distinguishes one gladiator from another. */
interface Identity {
  isLocal: boolean;
  /** The glyph at the centre: `@` for the local gladiator, and a number for any other. */
  mark: string;
  color: Rgb;
  /** The colours of the armour's left and right. The glow keeps `color`, so it is always the same. */
  trim?: readonly [Rgb, Rgb];
}

/** The local gladiator is painted last, so that no partner hides them. A spectator has no `@`. */
export function paintGladiators(
  context: ArenaPaintContext,
  { view: { players }, localPlayer, trim }: ArenaFrame,
  effects: VisualEffectState,
): void {
  const paint = (seat: number): void => {
    const player = players[seat];
    if (!player) return;
    const isLocal = seat === localPlayer;
    const colors =
      players.length > 1
        ? { color: coopPlayerColor(seat) }
        : { color: getActorLook(context, player.look).color, trim };
    const mark = isLocal ? '@' : String(seat + 1);
    paintGladiator(context, player, effects, { isLocal, mark, ...colors });
  };
  for (const seat of players.keys()) if (seat !== localPlayer) paint(seat);
  if (localPlayer !== null) paint(localPlayer);
}

/** White armour means that nothing can touch the gladiator. In a frenzy it flickers. */
function armourColor(context: ArenaPaintContext, player: PlayerView, color: Rgb): Rgb {
  switch (player.stance) {
    case 'dashing':
    case 'safe':
      return THEME.strong;
    case 'fallen':
      return THEME.dim;
    case 'standing':
      return player.frenzied && isBlinkOn(context, FRENZY_BLINK_TICKS) ? THEME.strong : color;
  }
}

/** Returns a brush for dark glyphs on a solid colour, which is reverse video without colour. */
const solidBrush = (bg: Rgb, layer: ArenaBrush['layer']): ArenaBrush => ({
  color: THEME.void,
  bg,
  layer,
  bold: true,
});

function paintGladiator(
  context: ArenaPaintContext,
  player: PlayerView,
  effects: VisualEffectState,
  identity: Identity,
): void {
  const { isLocal, mark, color } = identity;
  const column = toColumn(context, player.x);
  const row = toRow(context, player.y);
  if (player.absent) {
    // A disconnected partner is on a low layer, so that they hide nothing in the fight.
    const brush = { color: THEME.dim, layer: isLocal ? LAYER.gladiatorMark : LAYER.label };
    return drawCentredText(context, column, row, `:${mark}:`, brush);
  }
  const isFallen = player.stance === 'fallen';
  const markColor = isFallen ? THEME.danger : THEME.strong;
  paintBody(context, player, identity);
  drawGlyph(
    context,
    column,
    row,
    mark,
    isLocal
      ? solidBrush(THEME.strong, LAYER.gladiatorMark)
      : { color: markColor, layer: LAYER.gladiatorMark, bold: true },
  );
  paintGladiatorStatus(context, player, effects, color);
  if (isFallen) return;
  const { glow } = getActorLook(context, player.look);
  addGlow(context, player, { radiusUnits: glow, color, peakLightLevel: isLocal ? 4 : 2 });
}

/** One row of glyphs, or ASCII, is too thin to find among effects, so the local gladiator's is solid. */
function paintBody(
  context: ArenaPaintContext,
  player: PlayerView,
  { isLocal, color, trim }: Identity,
): void {
  const isFallen = player.stance === 'fallen';
  const look = getActorLook(context, player.look);
  const sprite = isFallen ? FALLEN_SPRITE : chooseSprite(context, look, player.facing);
  const isSolid = isLocal && !isFallen && (sprite.length === 1 || context.canvas.ascii);
  // Without colour the armour cannot turn white after a hit, and fire could cover bars beside it.
  const isBarred =
    sprite.length === 1 && player.stance === 'safe' && context.canvas.colors === 'none';
  const centre = toColumn(context, player.x);
  forEachSpriteCell(context, sprite, player, (column, row, glyph, depth) => {
    const own = trim?.[column < centre ? 0 : 1] ?? color;
    const armour = depth < LEGS_DEPTH ? armourColor(context, player, own) : own;
    const brush = isSolid
      ? solidBrush(armour, LAYER.gladiator)
      : { color: armour, layer: LAYER.gladiator, bold: true };
    drawGlyph(context, column, row, isBarred ? '║' : glyph, brush);
  });
  if (player.stance === 'safe')
    paintBarsBeside(context, player, sprite, { color, layer: LAYER.caption, bold: true });
}
