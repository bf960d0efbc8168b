import type { PlayerView, Rgb } from '@void-gladiator/protocol';
import { offset } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { revivalMeter } from '../hud/party.ts';
import { dotLine } from './dots.ts';
import { faded, glow } from './light.ts';
import { actorLook, eachSpriteCell, spriteOf } from './sprite.ts';
import { columnOf, isBlinkOn, LAYER, mark, markText, rowOf, type Stage } from './stage.ts';

const AIM_UNITS = { from: 3, to: 7.5 };
const BLINK_TICKS = 3;

function armourColor(stage: Stage, player: PlayerView, color: Rgb): Rgb {
  switch (player.stance) {
    case 'dashing':
      return THEME.strong;
    case 'fallen':
      return THEME.dim;
    case 'safe':
      return stage.motion === 'reduced' ? THEME.danger : color;
    case 'standing':
      return player.frenzied && isBlinkOn(stage, 5) ? THEME.strong : color;
  }
}

/** What tells one gladiator from another. */
export interface Badge {
  /** `@` for the local gladiator, and a number for any other. It never blinks. */
  core: string;
  /** In a party, this takes the place of the look's own. */
  color: Rgb | null;
}

export function paintGladiator(stage: Stage, player: PlayerView, badge: Badge): void {
  const { core } = badge;
  if (player.absent) return paintKeptPlace(stage, player, core);
  const look = actorLook(stage, player.look);
  const color = badge.color ?? look.color;
  const isFallen = player.stance === 'fallen';
  const armour = { color: armourColor(stage, player, color), layer: LAYER.player, bold: true };

  if (player.stance !== 'safe' || isBlinkOn(stage, BLINK_TICKS)) {
    const sprite = isFallen ? ['_@_'] : spriteOf(stage, look, player.facing);
    eachSpriteCell(stage, sprite, player, (column, row, glyph) => {
      if (glyph !== '@') mark(stage, column, row, glyph, armour);
    });
  }
  mark(stage, columnOf(stage, player.x), rowOf(stage, player.y), core, {
    ...armour,
    color: isFallen ? THEME.danger : THEME.strong,
    // With no glow to find them by, the gladiator is the one bright cell.
    ...(stage.canvas.colors === 'none' && core === '@' && { bg: THEME.strong }),
  });
  if (player.revival !== undefined) paintCaption(stage, player, revivalText(player.revival), color);
  if (isFallen) return;

  glow(stage, player, look.glow, color, core === '@' ? 4 : 2);
  if (player.slowed) paintCaption(stage, player, 'slowed', THEME.accent);
  if (player.aim !== null) paintAim(stage, player, player.aim, color);
}

/** Someone who has dropped out is not in the fight, so they hide nothing that is. */
function paintKeptPlace(stage: Stage, { x, y }: PlayerView, core: string): void {
  const brush = { color: THEME.dim, layer: LAYER.label };
  markText(stage, columnOf(stage, x), rowOf(stage, y), `:${core}:`, brush);
}

const revivalText = (share: number): string => (share > 0 ? revivalMeter(share) : 'help!');

/** Under the gladiator's feet, or overhead by the foot wall. */
function paintCaption(stage: Stage, player: PlayerView, text: string, color: Rgb): void {
  const rows = stage.spriteSize === 'large' ? 2 : 1;
  const row = rowOf(stage, player.y);
  const side = row + rows < stage.floor.row + stage.floor.height ? 1 : -1;
  const brush = { color, layer: LAYER.banner };
  markText(stage, columnOf(stage, player.x), row + side * rows, text, brush);
}

function paintAim(stage: Stage, player: PlayerView, aim: number, color: Rgb): void {
  const tip = offset(player, aim, AIM_UNITS.to);
  const line = { color: faded(stage, color, 0.5), layer: LAYER.label };
  dotLine(stage, offset(player, aim, AIM_UNITS.from), tip, 3, line);
  mark(stage, columnOf(stage, tip.x), rowOf(stage, tip.y), '+', { color, layer: LAYER.label });
}
