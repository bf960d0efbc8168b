import { MAX_PLAYERS, type BlockOf, type LobbyRosterRow } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import { truncateText } from '@void-gladiator/ui';
import { THEME } from '../../../canvas/theme.ts';
import { addBorder, PANEL_BORDER } from '../../border.ts';
import { layOutPortrait } from '../../pictures/portrait.ts';
import {
  centreRows,
  joinColumns,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../../styled-line.ts';
import { TONE_STYLES } from '../../tone-styles.ts';

/** The larger card has room for a sprite at twice its size. */
const CARD_SIZES = {
  small: { width: 19, portraitRows: 8 },
  large: { width: 26, portraitRows: 12 },
};
type CardSize = (typeof CARD_SIZES)['small'];

const BORDER_COLUMNS = 2;
/** A label in a border has a corner and a space on each side. */
const LABEL_MARGIN = 4;

const rowWidth = ({ width }: CardSize): number => MAX_PLAYERS * width;

export const MIN_ROSTER_CARDS_WIDTH = rowWidth(CARD_SIZES.small);

const freeCard = (seat: number, { width, portraitRows }: CardSize): StyledLine[] =>
  addBorder(centreRows([[styledSpan('free', TONE_STYLES.dim)]], portraitRows + 1), {
    ...PANEL_BORDER,
    style: { fg: THEME.faint },
    width,
    topLabel: [styledSpan(`${seat + 1}`, TONE_STYLES.dim)],
    bottomLabel: [],
  });

function playerCard(
  { name, gladiator, figure, status, tone, isLocal }: LobbyRosterRow,
  seat: number,
  { width, portraitRows }: CardSize,
  space: BlockLayoutContext,
): StyledLine[] {
  const fg = coopPlayerColor(seat);
  const portraitSpace = {
    ...space,
    width: width - BORDER_COLUMNS,
    height: portraitRows,
    trim: [fg, fg] as const,
  };
  const portrait = figure ? layOutPortrait(figure, portraitSpace) : [];
  const title = truncateText(`${seat + 1} ${name}`, width - LABEL_MARGIN);
  const you = isLocal ? [styledSpan(' (you)', TONE_STYLES.dim)] : [];
  return addBorder(
    [...centreRows(portrait, portraitRows), [styledSpan(gladiator, TONE_STYLES.plain)]],
    {
      ...PANEL_BORDER,
      style: { fg },
      width,
      topLabel: [styledSpan(title, { fg, bold: true })],
      bottomLabel: [styledSpan(status, TONE_STYLES[tone]), ...you],
    },
  );
}

/** The seats side by side, each with its gladiator's portrait. */
export function layOutRosterCards(
  { seatRows }: BlockOf<'roster'>,
  space: BlockLayoutContext,
): StyledLine[] {
  const size = rowWidth(CARD_SIZES.large) <= space.width ? CARD_SIZES.large : CARD_SIZES.small;
  return joinColumns(
    seatRows.map((player, seat) => ({
      lines: player ? playerCard(player, seat, size, space) : freeCard(seat, size),
      width: size.width,
    })),
  );
}
