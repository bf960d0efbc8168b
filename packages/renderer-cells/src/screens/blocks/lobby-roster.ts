import type { ScreenBlock, LobbyRosterRow } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import { clamp } from '@void-gladiator/shared';
import { textWidth, truncateText } from '@void-gladiator/ui';
import type { CellStyle } from '../../canvas/canvas.ts';
import { padLine, styledSpan, type StyledLine } from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

type RosterBlock = Extract<ScreenBlock, { type: 'roster' }>;

const WIDTHS = { number: 4, gladiator: 12, status: 11, you: 6 };
const NAME_WIDTH = { min: 15, max: 27 };
const NAME_GAP = 2;

/** The column of names grows to fit one that has wide characters. */
function nameWidth({ seatRows }: RosterBlock): number {
  const widest = Math.max(...seatRows.map((player) => textWidth(player?.name ?? '')));
  return clamp(widest + NAME_GAP, NAME_WIDTH.min, NAME_WIDTH.max);
}

export const preferredLobbyRosterWidth = (roster: RosterBlock): number =>
  Object.values(WIDTHS).reduce((sum, width) => sum + width, nameWidth(roster));

const cell = (text: string, style: CellStyle, width: number): StyledLine =>
  padLine([styledSpan(truncateText(text, width - 1), style)], width);

function seatLine(roster: RosterBlock, player: LobbyRosterRow | null, seat: number): StyledLine {
  if (!player)
    return padLine(
      [styledSpan(`${seat + 1} · free`, TONE_STYLES.dim)],
      preferredLobbyRosterWidth(roster),
    );
  const playerStyle = { fg: coopPlayerColor(seat), bold: true };
  return [
    ...cell(`${seat + 1} ■`, playerStyle, WIDTHS.number),
    ...cell(player.name, playerStyle, nameWidth(roster)),
    ...cell(player.gladiator, TONE_STYLES.plain, WIDTHS.gladiator),
    ...cell(player.status, TONE_STYLES[player.tone], WIDTHS.status),
    ...cell(player.isLocal ? '(you)' : '', TONE_STYLES.dim, WIDTHS.you),
  ];
}

export const layOutLobbyRoster = (roster: RosterBlock): StyledLine[] =>
  roster.seatRows.map((player, seat) => seatLine(roster, player, seat));
