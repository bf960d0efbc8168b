import type { ScreenBlock, LobbyRosterRow } from '@void-gladiator/protocol';
import type { CellStyle } from '../../canvas/canvas.ts';
import { coopPlayerColor } from '../../canvas/coop-colors.ts';
import { truncateText } from '../../canvas/text-width.ts';
import { padLine, styledSpan, type StyledLine } from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

type RosterBlock = Extract<ScreenBlock, { type: 'roster' }>;

const WIDTHS = { number: 4, name: 15, gladiator: 12, status: 11, you: 6 };
export const LOBBY_ROSTER_WIDTH = Object.values(WIDTHS).reduce((sum, width) => sum + width);

const cell = (text: string, style: CellStyle, width: number): StyledLine =>
  padLine([styledSpan(truncateText(text, width - 1), style)], width);

function seatLine(player: LobbyRosterRow | null, seat: number): StyledLine {
  if (!player)
    return padLine([styledSpan(`${seat + 1} · free`, TONE_STYLES.dim)], LOBBY_ROSTER_WIDTH);
  const playerStyle = { fg: coopPlayerColor(seat), bold: true };
  return [
    ...cell(`${seat + 1} ■`, playerStyle, WIDTHS.number),
    ...cell(player.name, playerStyle, WIDTHS.name),
    ...cell(player.gladiator, TONE_STYLES.plain, WIDTHS.gladiator),
    ...cell(player.status, TONE_STYLES[player.tone], WIDTHS.status),
    ...cell(player.isLocal ? '(you)' : '', TONE_STYLES.dim, WIDTHS.you),
  ];
}

export const layOutLobbyRoster = ({ seatRows }: RosterBlock): StyledLine[] =>
  seatRows.map(seatLine);
