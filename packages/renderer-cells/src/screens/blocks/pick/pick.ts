import type { Paragraph, PickBlock } from '@void-gladiator/protocol';
import { coinSpans, heartSpans } from '../../../hud/hearts-and-coins.ts';
import { flowItems, layOutSpan, wrapParagraph } from '../../rich-text.ts';
import {
  blankLines,
  blankSpan,
  justifyLine,
  lineWidth,
  padLine,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../../styled-line.ts';
import { TONE_STYLES } from '../../tone-styles.ts';
import { layOutCards } from '../cards.ts';
import { countMasteries, layOutSchoolTracks, schoolLegend } from './school-tracks.ts';
import { layOutShopRow } from './shop-row.ts';

export const MAX_PICK_WIDTH = 104;
const HANGING_INDENT = 2;

/** The hearts and coins, the heading, and the masteries held. */
function headerLine(pick: PickBlock, space: BlockLayoutContext): StyledLine {
  const { player, schoolRules } = pick;
  const coins = player.coins === undefined ? [] : [blankSpan(2), ...coinSpans(player.coins, space)];
  const left = [...heartSpans(player, space.ascii), ...coins];
  const right = [
    styledSpan(
      `Masteries ${countMasteries(pick)}, at most ${schoolRules.maxMasteries}`,
      TONE_STYLES.dim,
    ),
  ];
  const free = space.width - lineWidth([...left, ...right]) - 2;
  const heading = layOutSpan(pick.heading, { ...space, width: free });
  const centred = Math.floor((space.width - lineWidth(heading)) / 2);
  const start = Math.min(centred, space.width - lineWidth([...heading, ...right]) - 1);
  return justifyLine([...padLine([...left, blankSpan(1)], start), ...heading], right, space.width);
}

/** Each paragraph's later rows are indented, so that its first stands out. */
const hangingLines = (note: readonly Paragraph[], space: BlockLayoutContext): StyledLine[] =>
  note.flatMap((paragraph) =>
    wrapParagraph(paragraph, space, HANGING_INDENT).map((line) => padLine(line, space.width)),
  );

/** A card's note is put next to the cards, and a button's next to the buttons. */
function noteLines(
  { notes, shownNote, selectedButton }: PickBlock,
  space: BlockLayoutContext,
): StyledLine[] {
  const all = notes.map((note) => hangingLines(note, space));
  const shown = all[shownNote] ?? [];
  const padding = blankLines(Math.max(0, ...all.map(({ length }) => length)) - shown.length);
  return selectedButton === null ? [...shown, ...padding] : [...padding, ...shown];
}

const minCardsHeight = (pick: PickBlock, space: BlockLayoutContext): number =>
  layOutCards(pick, { ...space, height: 0 }).length;

/** The notes say the same at more length, so the cards' footnotes go if there is no room. */
const withoutFootnotes = (pick: PickBlock): PickBlock => ({
  ...pick,
  cards: pick.cards.map((card) => ({ ...card, hint: '' })),
});

/** Lays out what must be shown, and then spends the spare rows on what helps most. */
export function layOutPick(pick: PickBlock, space: BlockLayoutContext): StyledLine[] {
  const { schoolRules } = pick;
  const text = { ...space, width: space.width - 2 };
  const tracks = layOutSchoolTracks(pick, schoolRules, space);
  const notes = noteLines(pick, text);
  const shop = layOutShopRow(pick, space);
  const headerAndHeldRows = 2;
  const cardRows = space.height - headerAndHeldRows - tracks.length - notes.length - shop.length;
  const cards = minCardsHeight(pick, space) <= cardRows ? pick : withoutFootnotes(pick);
  const cardsHeight = minCardsHeight(cards, space);

  let spare = cardRows - cardsHeight;
  /** Returns as many of the lines as there is still room for. */
  function ifRoom(lines: readonly StyledLine[]): StyledLine[] {
    const taken = lines.slice(0, Math.max(0, spare));
    spare -= taken.length;
    return taken;
  }
  const legend = ifRoom([schoolLegend(schoolRules, space)]);
  const held = flowItems(pick.held, { ...text, height: 1 + spare });
  ifRoom(held.slice(1));
  const [aboveShop = [], aboveCards = [], belowHeader = [], aboveHeld = [], belowCards = []] =
    blankLines(5).map((gap) => ifRoom([gap]));
  return [
    headerLine(pick, text),
    ...belowHeader,
    ...tracks,
    ...legend,
    ...aboveCards,
    ...layOutCards(cards, { ...space, height: cardsHeight + spare }),
    ...belowCards,
    ...notes,
    ...aboveShop,
    ...shop,
    ...aboveHeld,
    ...held,
  ];
}
