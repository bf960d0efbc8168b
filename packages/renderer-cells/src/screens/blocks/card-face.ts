import type { CardView, Rgb } from '@void-gladiator/protocol';
import { fillKeys, shorten, widthOf } from '../../canvas/safe-text.ts';
import { THEME } from '../../canvas/theme.ts';
import { blank, lineWidth, padded, span, spread, type Line, type Room } from '../line.ts';
import { TONES } from '../tones.ts';
import { wrappedLines } from '../wrap.ts';

/** What is written on a card, part by part. */
export interface CardFace {
  name: Line[];
  text: Line[];
  changes: Line[];
  hint: Line[];
}

/** A tile is a word with a cell on each side. Rows of tiles are kept apart, or they would merge. */
function wordTiles(name: string, color: Rgb, { width }: Room): Line[] {
  const style = { fg: THEME.void, bg: color, bold: true };
  const rows: Line[] = [];
  for (const word of name.split(' ')) {
    const tile = span(` ${shorten(word, width - 2)} `, style);
    const joined = [...(rows.at(-1) ?? []), blank(1), tile];
    if (rows.length === 0) rows.push([tile]);
    else if (lineWidth(joined) > width) rows.push([], [tile]);
    else rows[rows.length - 1] = joined;
  }
  return rows;
}

function changeLines(change: CardView['changes'][number], { width }: Room): Line[] {
  const after = shorten(change.after, width - 2);
  const label = [span(shorten(change.label, width), TONES.dim)];
  const from = span(shorten(change.before, width), TONES.dim);
  const arrow = span(' → ', TONES.dim);
  const to = span(after, TONES.strong);
  const numbers = [from, arrow, to];
  if (lineWidth(label) + 1 + lineWidth(numbers) <= width) return [spread(label, numbers, width)];
  const onOneLine = widthOf(change.before + after) + 3 <= width;
  const rows = onOneLine ? [numbers] : [[from], [span('→ ', TONES.dim), to]];
  return [padded(label, width), ...rows.map((row) => spread([], row, width))];
}

export function cardFace(card: CardView, color: Rgb, room: Room): CardFace {
  const paragraph = (text: string, style = TONES.plain): Line[] =>
    wrappedLines(fillKeys(text, room.keys), style, room.width);
  return {
    name:
      card.kind === 'edict'
        ? wordTiles(card.name, color, room)
        : paragraph(card.name, { fg: color, bold: true }),
    text: paragraph(card.text),
    changes: card.changes.flatMap((change) => changeLines(change, room)),
    hint: paragraph(card.hint, TONES.dim),
  };
}
