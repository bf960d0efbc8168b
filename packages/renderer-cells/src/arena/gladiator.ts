import type { PlayerView, Rgb } from '@void-gladiator/protocol';
import { hasMastery, isBlinkOn } from '@void-gladiator/renderer-pixels';
import { offsetPoint } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { formatRevivalMeter } from '../hud/coop-status.ts';
import { toColumn, toRow } from './coordinates.ts';
import { drawDottedLine, drawDottedRing } from './draw-dots.ts';
import { drawCentredText, drawGlyph } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { addGlow, fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { chooseSprite, forEachSpriteCell, getActorLook } from './sprite.ts';

const AIM_UNITS = { from: 3, to: 7.5 };
const BARRIER_UNITS = 2.9;
const BLINK_TICKS = 3;

function armourColor(context: ArenaPaintContext, player: PlayerView, color: Rgb): Rgb {
  switch (player.stance) {
    case 'dashing':
      return THEME.strong;
    case 'fallen':
      return THEME.dim;
    case 'safe':
      return context.motion === 'reduced' ? THEME.danger : color;
    case 'standing':
      return player.frenzied && isBlinkOn(context, 5) ? THEME.strong : color;
  }
}

/** The glyph and colour that distinguish one gladiator from another. */
export interface GladiatorGlyphAndColor {
  /**
   * The centre glyph is `@` for the local gladiator, and a number for any other. It never blinks.
   */
  centreGlyph: string;
  /** In co-op, this colour replaces the colour of the gladiator's look. */
  color: Rgb | null;
  /** The colours of the armour's left and right. The glow keeps `color`, so it is always the same. */
  trim?: readonly [Rgb, Rgb];
}

export function paintGladiator(
  context: ArenaPaintContext,
  player: PlayerView,
  identity: GladiatorGlyphAndColor,
): void {
  const { centreGlyph } = identity;
  if (player.absent) return paintAbsentPlayer(context, player, centreGlyph);
  const look = getActorLook(context, player.look);
  const color = identity.color ?? look.color;
  const isFallen = player.stance === 'fallen';
  const armour = { color: armourColor(context, player, color), layer: LAYER.player, bold: true };

  if (player.stance !== 'safe' || isBlinkOn(context, BLINK_TICKS)) {
    const sprite = isFallen ? ['_@_'] : chooseSprite(context, look, player.facing);
    forEachSpriteCell(context, sprite, player, (column, row, glyph) => {
      if (glyph === '@') return;
      const side = identity.trim?.[column < toColumn(context, player.x) ? 0 : 1] ?? color;
      drawGlyph(context, column, row, glyph, {
        ...armour,
        color: armourColor(context, player, side),
      });
    });
  }
  drawGlyph(context, toColumn(context, player.x), toRow(context, player.y), centreGlyph, {
    ...armour,
    color: isFallen ? THEME.danger : THEME.strong,
    // Among a mastery's lights a glow is not enough to find the local gladiator by.
    ...(centreGlyph === '@' && !isFallen && hasMastery(player) && { color: THEME.void, bg: color }),
    // Without colour there is no glow, so the local gladiator gets a bright background instead.
    ...(context.canvas.colors === 'none' && centreGlyph === '@' && { bg: THEME.strong }),
  });
  if (player.revival !== undefined)
    paintCaption(context, player, revivalText(player.revival), color);
  if (isFallen) return;

  addGlow(context, player, {
    radiusUnits: look.glow,
    color,
    peakLightLevel: centreGlyph === '@' ? 4 : 2,
  });
  if (player.barrier) paintBarrier(context, player);
  if (player.slowed) paintCaption(context, player, 'slowed', THEME.accent);
  if (player.aim !== null) paintAim(context, player, player.aim, color);
}

function paintBarrier(context: ArenaPaintContext, player: PlayerView): void {
  drawDottedRing(context, player, BARRIER_UNITS, 0.7, {
    color: THEME.strong,
    layer: LAYER.friendlyShot,
    bold: true,
  });
}

/** A disconnected player is drawn on a low layer, so that they hide nothing in the fight. */
function paintAbsentPlayer(
  context: ArenaPaintContext,
  { x, y }: PlayerView,
  centreGlyph: string,
): void {
  const brush = { color: THEME.dim, layer: LAYER.label };
  drawCentredText(context, toColumn(context, x), toRow(context, y), `:${centreGlyph}:`, brush);
}

const revivalText = (share: number): string => (share > 0 ? formatRevivalMeter(share) : 'help!');

/** Paints text below a gladiator, or above them if they are beside the bottom wall. */
function paintCaption(
  context: ArenaPaintContext,
  player: PlayerView,
  text: string,
  color: Rgb,
): void {
  const rows = context.spriteSize === 'large' ? 2 : 1;
  const row = toRow(context, player.y);
  const side = row + rows < context.floor.row + context.floor.height ? 1 : -1;
  const brush = { color, layer: LAYER.caption };
  drawCentredText(context, toColumn(context, player.x), row + side * rows, text, brush);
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
