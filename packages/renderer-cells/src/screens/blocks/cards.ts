import type { Block, CardView, Glyphs, Rgb } from '@void-gladiator/protocol';
import { mix } from '../../canvas/rgb.ts';
import { THEME } from '../../canvas/theme.ts';
import { framed, type FrameGlyphs } from '../frame.ts';
import {
  backed,
  blank,
  blankLines,
  centred,
  inRegion,
  span,
  type Line,
  type Room,
} from '../line.ts';
import { TONES } from '../tones.ts';
import { cardFace, type CardFace } from './card-face.ts';

type Cards = Extract<Block, { type: 'cards' }>;

const KINDS: Record<CardView['kind'], { color: Rgb; tag: string; frame: Glyphs<FrameGlyphs> }> = {
  upgrade: { color: THEME.accent, tag: '', frame: { unicode: '┌┐└┘─│', ascii: '++++-|' } },
  bargain: { color: THEME.danger, tag: 'BARGAIN', frame: { unicode: '┏┓┗┛╍╏', ascii: '/\\\\/~!' } },
  fusion: { color: THEME.champion, tag: 'FUSION', frame: { unicode: '╔╗╚╝═║', ascii: '****=|' } },
  edict: { color: THEME.gold, tag: 'EDICT', frame: { unicode: '┏┓┗┛━┃', ascii: '####=#' } },
};

const WIDEST_CARD = 32;
const GUTTER = 2;
/** A frame and one blank column, on both sides. */
const CARD_MARGIN = 4;
/** The frame, and the row by which the selected card is raised. */
const EXTRA_ROWS = 3;
const SELECTED_BACKGROUND = 0x1d1b2c;

const cardWidth = (count: number, width: number): number =>
  Math.min(WIDEST_CARD, Math.floor((width + GUTTER) / count) - GUTTER);

export const cardsWidth = ({ cards }: Cards, { width }: Room): number =>
  cards.length === 0 ? 0 : cards.length * (cardWidth(cards.length, width) + GUTTER) - GUTTER;

const partsOf = ({ name, text, changes, hint }: CardFace): Line[][] =>
  [name, text, changes, hint].filter((part) => part.length > 0);

const spacedHeight = (face: CardFace, spacing: number): number =>
  partsOf(face).reduce((sum, part) => sum + part.length + spacing, -spacing);

/** Spare rows go under the text, so that the numbers and hints of all cards line up at the foot. */
function bodyOf(face: CardFace, spacing: number, height: number): Line[] {
  const text = [...face.text, ...blankLines(height - spacedHeight(face, spacing))];
  const parts = [face.name, text, face.changes, face.hint].filter((part) => part.length > 0);
  return parts
    .flatMap((part) => [...blankLines(spacing), ...part])
    .slice(spacing, spacing + height);
}

function framedCard(card: CardView, body: Line[], color: Rgb, { width, ascii }: Room): Line[] {
  const { tag, frame } = KINDS[card.kind];
  const style = { fg: color };
  const glyphs = ascii ? frame.ascii : frame.unicode;
  return framed(body, { glyphs, style, width, head: [span(tag, style)], foot: [] }).map((line) =>
    inRegion(line, card.id),
  );
}

function restingCard(card: CardView, body: Line[], room: Room): Line[] {
  const color =
    card.kind === 'upgrade' ? THEME.frame : mix(THEME.void, KINDS[card.kind].color, 0.6);
  return [[blank(room.width)], ...framedCard(card, body, color, room)];
}

const raisedCard = (card: CardView, body: Line[], pointer: Line, room: Room): Line[] => [
  ...framedCard(card, body, KINDS[card.kind].color, room).map((line) =>
    backed(line, SELECTED_BACKGROUND),
  ),
  centred(pointer, room.width),
];

/** The selected card stands a row higher than the rest, over a pointer. */
export function cardsLines({ cards, selected, locked }: Cards, room: Room): Line[] {
  const slot = { ...room, width: cardWidth(cards.length, room.width) };
  const inside = { ...slot, width: slot.width - CARD_MARGIN };
  const faces = cards.map((card) => ({
    card,
    face: cardFace(card, KINDS[card.kind].color, inside),
  }));
  const tallest = (spacing: number): number =>
    Math.max(0, ...faces.map(({ face }) => spacedHeight(face, spacing)));
  const spacing = tallest(1) + EXTRA_ROWS <= room.height ? 1 : 0;
  const pointer = [locked ? span('· · ·', TONES.dim) : span('▲ ▲ ▲', TONES.strong)];

  const columns = faces.map(({ card, face }, index) => {
    const body = bodyOf(face, spacing, tallest(spacing));
    return index === selected
      ? raisedCard(card, body, pointer, slot)
      : restingCard(card, body, slot);
  });
  return Array.from({ length: tallest(spacing) + EXTRA_ROWS }, (_, row) =>
    columns.flatMap((lines) => [blank(GUTTER), ...(lines[row] ?? [])]).slice(1),
  );
}
