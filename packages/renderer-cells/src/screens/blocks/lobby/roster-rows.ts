import type { BlockOf, LobbyRosterRow } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import { clamp } from '@void-gladiator/shared';
import { textWidth, truncateText } from '@void-gladiator/ui';
import type { CellStyle } from '../../../canvas/canvas.ts';
import {
  padLine,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../../styled-line.ts';
import { TONE_STYLES } from '../../tone-styles.ts';

type RosterBlock = BlockOf<'roster'>;
/** Each includes the gap after its column. */
type ColumnWidths = Record<'number' | 'name' | 'gladiator' | 'status' | 'you', number>;

const WIDTHS = { number: 4, gladiator: 12, status: 11, you: 6 };
/** These fit beside a QR code in the smallest window. */
const NARROW_WIDTHS: ColumnWidths = { number: 2, name: 13, gladiator: 12, status: 10, you: 0 };
const NAME_WIDTH = { min: 15, max: 27 };
const NAME_GAP = 2;

const totalOf = (widths: ColumnWidths): number =>
  Object.values(widths).reduce((sum, width) => sum + width);

/** The column of names grows to fit one that has wide characters. */
function preferredWidths({ seatRows }: RosterBlock): ColumnWidths {
  const widest = Math.max(...seatRows.map((player) => textWidth(player?.name ?? '')));
  return { ...WIDTHS, name: clamp(widest + NAME_GAP, NAME_WIDTH.min, NAME_WIDTH.max) };
}

export const preferredRosterRowsWidth = (roster: RosterBlock): number =>
  totalOf(preferredWidths(roster));

const cell = (text: string, style: CellStyle, width: number): StyledLine =>
  padLine([styledSpan(truncateText(text, width - 1), style)], width);

function seatLine(player: LobbyRosterRow | null, seat: number, widths: ColumnWidths): StyledLine {
  const isNarrow = widths === NARROW_WIDTHS;
  const number = (mark: string): string => (isNarrow ? `${seat + 1}` : `${seat + 1} ${mark}`);
  if (!player) return [styledSpan(`${number('·')} free`, TONE_STYLES.dim)];
  const playerStyle = { fg: coopPlayerColor(seat), bold: true };
  return [
    ...cell(number('■'), playerStyle, widths.number),
    ...cell(player.name, playerStyle, widths.name),
    ...cell(player.gladiator, TONE_STYLES.plain, widths.gladiator),
    ...cell(player.status, TONE_STYLES[player.tone], widths.status),
    ...(player.isLocal && !isNarrow ? cell('(you)', TONE_STYLES.dim, widths.you) : []),
  ];
}

/** The seats, one to a row. */
export function layOutRosterRows(roster: RosterBlock, space: BlockLayoutContext): StyledLine[] {
  const preferred = preferredWidths(roster);
  const widths = totalOf(preferred) <= space.width ? preferred : NARROW_WIDTHS;
  return roster.seatRows.map((player, seat) =>
    padLine(seatLine(player, seat, widths), totalOf(widths)),
  );
}
