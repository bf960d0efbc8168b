import type { Block } from '@void-gladiator/protocol';
import type { Style } from '../../canvas/canvas.ts';
import { shorten, widthOf } from '../../canvas/safe-text.ts';
import { THEME } from '../../canvas/theme.ts';
import { backed, inRegion, padded, span, type Line, type Room } from '../line.ts';
import { paged } from '../paged.ts';
import { TONES } from '../tones.ts';

type Table = Extract<Block, { type: 'table' }>;

const GUTTER = '  ';
const POINTER = ' ► ';

export function tableLines({ columns, rows, selected }: Table, { width, height }: Room): Line[] {
  const widths = columns.map(({ title }, index) =>
    Math.max(widthOf(title), ...rows.map(({ cells }) => widthOf(cells[index] ?? ''))),
  );
  const indent = ' '.repeat(POINTER.length);

  function textOf(cells: readonly string[]): string {
    const aligned = cells.map((cell, index) => {
      const room = ' '.repeat((widths[index] ?? 0) - widthOf(cell));
      return columns[index]?.align === 'right' ? room + cell : cell + room;
    });
    return shorten(aligned.join(GUTTER).trimEnd(), width - POINTER.length);
  }

  const resting = (text: string, style: Style): Line => padded([span(indent + text, style)], width);
  const chosen = (text: string): Line =>
    backed(padded([span(POINTER, TONES.accent), span(text, TONES.strong)], width), THEME.highlight);
  const body = rows.map(({ id, cells, tone = 'plain' }, index) => ({
    id,
    line: inRegion(
      index === selected ? chosen(textOf(cells)) : resting(textOf(cells), TONES[tone]),
      id,
    ),
  }));
  const head = resting(textOf(columns.map(({ title }) => title)), TONES.dim);
  return [head, ...paged(body, selected, height - 1)];
}
