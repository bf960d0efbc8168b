import type { PlayerView, Rgb } from '@void-gladiator/protocol';
import { MAX_HEARTS, THEME } from '@void-gladiator/renderer-cells';
import {
  compileSprite,
  coopPlayerColor,
  mixColors,
  type Picture,
} from '@void-gladiator/renderer-pixels';
import { BAR_HEIGHT, GIF_SIZE, MARGIN } from '../layout.ts';
import { fillBox } from './draw.ts';
import { drawRow, paintText, rowWidth } from './text.ts';

const TOP = GIF_SIZE.height - BAR_HEIGHT;
const TEXT_Y = TOP + 4;
const GAP = 7;
/** The colours of the title's logo. */
const LOGO_COLORS = { void: 0xd070fa, gladiator: THEME.accent };

const HEART = ['.##.##.', '#o#####', '#######', '######x', '.####x.', '..##x..', '...x...'];

function paintHeart(color: Rgb, shine: Rgb): Picture {
  const palette = { '#': color, o: shine, x: mixColors(color, THEME.void, 0.3) };
  return compileSprite(HEART, palette, { scale: 1, outline: null });
}

/** A row of hearts, or one heart and their number if the row is wider than `room`. */
function listHearts(player: PlayerView, color: Rgb, room: number): (Picture | number)[] {
  const { health, maxHealth, barrier } = player;
  const [full, empty] = [paintHeart(color, THEME.strong), paintHeart(THEME.faint, THEME.faint)];
  const shield = barrier ? [paintText(`+${barrier}`, { color: THEME.accent })] : [];
  const hearts = Array.from({ length: Math.min(maxHealth, MAX_HEARTS) }, (_, index) => [
    index < health ? full : empty,
    2,
  ]);
  const row = [...hearts.flat(), ...shield];
  if (maxHealth <= MAX_HEARTS && rowWidth(row) <= room) return row;
  return [health > 0 ? full : empty, 2, paintText(String(health), { color, maxWidth: room })];
}

/** In co-op each player has an equal part of the bar, in their seat's colour. */
function listCoopStatus(player: PlayerView, seat: number, room: number): (Picture | number)[] {
  const color = player.absent ? THEME.dim : coopPlayerColor(seat);
  const hearts = listHearts(player, color, room / 2);
  const maxWidth = room - rowWidth(hearts) - 3;
  return [paintText(player.name ?? `P${seat + 1}`, { color, maxWidth }), 3, ...hearts];
}

/** Paints the players' hearts, and the game's name. */
export function paintBottomBar(picture: Picture, players: readonly PlayerView[]): void {
  fillBox(picture, { x: 0, y: TOP, width: GIF_SIZE.width, height: BAR_HEIGHT }, THEME.void);
  const name = [
    paintText('Void', { color: LOGO_COLORS.void }),
    4,
    paintText('Gladiator', { color: LOGO_COLORS.gladiator }),
  ];
  const nameX = GIF_SIZE.width - MARGIN - rowWidth(name);
  drawRow(picture, name, { x: nameX, y: TEXT_Y });

  const share = Math.floor((nameX - MARGIN) / players.length);
  for (const [seat, player] of players.entries()) {
    const status =
      players.length === 1
        ? listHearts(player, THEME.danger, share - GAP)
        : listCoopStatus(player, seat, share - GAP);
    drawRow(picture, status, { x: MARGIN + seat * share, y: TEXT_Y });
  }
}
