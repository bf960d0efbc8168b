import type { PlayerView, Rgb } from '@void-gladiator/protocol';
import { offset } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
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

/** `core` is `@` for the local gladiator, and a number for any other. It never blinks. */
export function paintGladiator(stage: Stage, player: PlayerView, core: string): void {
  const look = actorLook(stage, player.look);
  const isFallen = player.stance === 'fallen';
  const armour = { color: armourColor(stage, player, look.color), layer: LAYER.player, bold: true };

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
  if (isFallen) return;

  glow(stage, player, look.glow, look.color, core === '@' ? 4 : 2);
  if (player.slowed) paintSlowed(stage, player);
  if (player.aim !== null) paintAim(stage, player, player.aim, look.color);
}

/** Under the gladiator's feet, or overhead by the foot wall. */
function paintSlowed(stage: Stage, player: PlayerView): void {
  const rows = stage.spriteSize === 'large' ? 2 : 1;
  const row = rowOf(stage, player.y);
  const side = row + rows < stage.floor.row + stage.floor.height ? 1 : -1;
  const brush = { color: THEME.accent, layer: LAYER.banner };
  markText(stage, columnOf(stage, player.x), row + side * rows, 'slowed', brush);
}

function paintAim(stage: Stage, player: PlayerView, aim: number, color: Rgb): void {
  const tip = offset(player, aim, AIM_UNITS.to);
  const line = { color: faded(stage, color, 0.5), layer: LAYER.label };
  dotLine(stage, offset(player, aim, AIM_UNITS.from), tip, 3, line);
  mark(stage, columnOf(stage, tip.x), rowOf(stage, tip.y), '+', { color, layer: LAYER.label });
}
