import type { ArenaFrame, GlyphVariants, Rgb } from '@void-gladiator/protocol';
import {
  allowsDecorativeMotion,
  decorativeAnimationTick,
  isBlinkOnAtTick,
  isOnLastHeart,
  isScreenEffectActive,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { THEME } from '../canvas/theme.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** Each wall's four corners, its top and bottom, and its sides. */
const WALL_GLYPHS = {
  plain: { unicode: '╭╮╰╯─│', ascii: '++++-|' },
  slowMotion: { unicode: '╔╗╚╝═║', ascii: '++++=|' },
  lastHeart: { unicode: '████━█', ascii: '####-#' },
  lastHeartInSlowMotion: { unicode: '████═█', ascii: '####=#' },
} as const satisfies Record<string, GlyphVariants<string>>;
/** The wall is bright for this long and then dull for as long, which is one pulse a second. */
const PULSE_TICKS = 15;
const DULL_RED = 0x9c2028;

/** The wall warns of the local gladiator's last heart, except in the fight behind the title. */
export const hasLastHeartWall = ({ view, localPlayer, showing }: ArenaFrame): boolean =>
  showing !== 'backdrop' && isOnLastHeart(view.players[localPlayer ?? -1]);

/**
 * The wall is red just after a hit, and doubled during slow motion. On the last heart it stays red,
 * and is solid, so that this also shows without colour.
 */
export function paintWall(
  context: ArenaPaintContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
): void {
  const { stilled } = frame.view;
  if (hasLastHeartWall(frame)) {
    const isBright = isBlinkOnAtTick(decorativeAnimationTick(context), PULSE_TICKS);
    const glyphs = stilled ? WALL_GLYPHS.lastHeartInSlowMotion : WALL_GLYPHS.lastHeart;
    return drawWall(context, glyphs, isBright ? THEME.danger : DULL_RED);
  }
  if (stilled) return drawWall(context, WALL_GLYPHS.slowMotion, THEME.accent);
  const isHurt = allowsDecorativeMotion(context) && isScreenEffectActive(effects, 'hurt');
  drawWall(context, WALL_GLYPHS.plain, isHurt ? THEME.danger : context.floorLook.wall);
}

function drawWall(context: ArenaPaintContext, variants: GlyphVariants<string>, fg: Rgb): void {
  const { canvas } = context;
  const { column, row, width, height } = context.floor;
  const glyphs = variants[context.glyphs];
  const edge = glyphs.charAt(4).repeat(width);
  canvas.putText(column - 1, row - 1, glyphs.charAt(0) + edge + glyphs.charAt(1), { fg });
  canvas.putText(column - 1, row + height, glyphs.charAt(2) + edge + glyphs.charAt(3), { fg });
  for (const side of [column - 1, column + width])
    canvas.fill({ column: side, row, width: 1, height }, glyphs.charAt(5), { fg });
}
