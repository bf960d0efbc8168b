// Between waves a GIF shows the cards on offer, by their emblems and names.
import type { CardView, OfferView, PixelArt } from '@void-gladiator/protocol';
import { CARD_COLORS, chooseEmblem, THEME, wrapText } from '@void-gladiator/renderer-cells';
import { compileSprite, mixColors, type Picture } from '@void-gladiator/renderer-pixels';
import { findById } from '@void-gladiator/shared';
import { CENTRE_X, FLOOR } from '../layout.ts';
import { fillRoundedBox, growBox, type Box } from './draw.ts';
import { MAX_CHARACTERS } from './font.ts';
import { drawCentred, paintText } from './text.ts';

const TITLE_Y = FLOOR.y + 16;
const CARD = { y: TITLE_Y + 24, maxWidth: 88, height: 84, gap: 8, padding: 3, lift: 4 };
const EMBLEM = { top: 10, scale: 3 };
const NAME = { top: 55, lines: 2, lineHeight: 10, letterWidth: 6 };
/** More cards than this would be too narrow to read. No release offers so many. */
const MAX_CARDS = 6;
const UNSELECTED_FADE = 0.6;

export function paintOffer(picture: Picture, title: string, offer: OfferView, art: PixelArt): void {
  const heading = paintText(title, { color: THEME.strong, bold: true, outlined: true });
  drawCentred(picture, heading, { x: CENTRE_X, y: TITLE_Y });
  const cards = offer.cards.slice(0, MAX_CARDS);
  const pitch = Math.min(CARD.maxWidth + CARD.gap, Math.floor(FLOOR.width / cards.length));
  const left = CENTRE_X - ((pitch * cards.length - CARD.gap) >> 1);
  for (const [index, card] of cards.entries()) {
    const isSelected = index === offer.selected;
    const y = CARD.y - (isSelected ? CARD.lift : 0);
    const box = { x: left + index * pitch, y, width: pitch - CARD.gap, height: CARD.height };
    const color = CARD_COLORS[card.kind];
    const edge = isSelected ? color : mixColors(color, THEME.void, UNSELECTED_FADE);
    fillRoundedBox(picture, growBox(box, isSelected ? 2 : 1), edge);
    fillRoundedBox(picture, box, THEME.panel);
    paintEmblem(picture, card, box, art);
    paintName(picture, card, box);
  }
}

function paintEmblem(picture: Picture, card: CardView, box: Box, art: PixelArt): void {
  const emblem = findById(art.emblems, chooseEmblem(card)) ?? art.emblems.laurel;
  if (!emblem?.frames[0]) return;
  const options = { scale: EMBLEM.scale, outline: null };
  const at = { x: box.x + (box.width >> 1), y: box.y + EMBLEM.top };
  drawCentred(picture, compileSprite(emblem.frames[0], emblem.palette, options), at);
}

function paintName(picture: Picture, { name }: CardView, box: Box): void {
  const maxWidth = box.width - 2 * CARD.padding;
  const lines = wrapText(name.slice(0, MAX_CHARACTERS), Math.floor(maxWidth / NAME.letterWidth));
  const shown = [...lines.slice(0, NAME.lines - 1), lines.slice(NAME.lines - 1).join(' ')];
  for (const [row, line] of shown.entries()) {
    const at = { x: box.x + (box.width >> 1), y: box.y + NAME.top + row * NAME.lineHeight };
    drawCentred(picture, paintText(line, { color: THEME.strong, maxWidth }), at);
  }
}
