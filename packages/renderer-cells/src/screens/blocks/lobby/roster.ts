import type { BlockOf } from '@void-gladiator/protocol';
import type { BlockLayoutContext, StyledLine } from '../../styled-line.ts';
import { layOutRosterCards, MIN_ROSTER_CARDS_WIDTH } from './roster-cards.ts';
import { layOutRosterRows, preferredRosterRowsWidth } from './roster-rows.ts';

const showsCards = ({ isLarge, width }: BlockLayoutContext): boolean =>
  isLarge && width >= MIN_ROSTER_CARDS_WIDTH;

export const preferredRosterWidth = (
  roster: BlockOf<'roster'>,
  space: BlockLayoutContext,
): number => (showsCards(space) ? MIN_ROSTER_CARDS_WIDTH : preferredRosterRowsWidth(roster));

/** A lobby's seats are cards in a large window, and rows in a small one. */
export const layOutRoster = (roster: BlockOf<'roster'>, space: BlockLayoutContext): StyledLine[] =>
  showsCards(space) ? layOutRosterCards(roster, space) : layOutRosterRows(roster, space);
