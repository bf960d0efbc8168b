import type { KeyLabels, RuleLine, SidePanelPart } from '@void-gladiator/protocol';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { fillKeys, shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { paintLine, span, type Line } from '../screens/line.ts';
import { TONES } from '../screens/tones.ts';
import { wrap } from '../screens/wrap.ts';
import { paintPalette, paletteHeight } from './palette.ts';

type Written = Exclude<SidePanelPart, { type: 'palette' }>;

const RULE_MARKS = {
  formed: span('+ ', { fg: THEME.good, bold: true }),
  broken: span('× ', TONES.danger),
  held: span('  ', TONES.plain),
};

function ruleLine({ words, change }: RuleLine, width: number): Line {
  const isTooLong = widthOf(words.map(({ text }) => ` ${text}`).join('')) + 1 > width;
  const longest = isTooLong ? Math.floor((width - '+  IS '.length) / 2) : width;
  return [
    RULE_MARKS[change ?? 'held'],
    ...words.map(({ text, color }, index) =>
      span((index > 0 ? ' ' : '') + shorten(text, longest), {
        fg: change === 'broken' ? THEME.dim : color,
        bold: change === 'formed',
      }),
    ),
  ];
}

function linesOf(part: Written, { width, height }: Rect, keys: KeyLabels): Line[] {
  switch (part.type) {
    case 'gap':
      return [[]];
    case 'heading': {
      const text = shorten(fillKeys(part.text, keys), width - 1);
      const rule = '─'.repeat(width - 1 - widthOf(text));
      return [[span(`${text} `, { ...TONES.dim, bold: true }), span(rule, { fg: THEME.faint })]];
    }
    case 'text':
      return wrap(fillKeys(part.text, keys), width).map((text) => [
        { ...span(text, TONES[part.tone]), region: part.region },
      ]);
    case 'rules': {
      const lines = part.rules.map((rule) => ruleLine(rule, width));
      if (lines.length <= height) return lines;
      const shown = lines.slice(0, Math.max(0, height - 1));
      return [...shown, [span(`  ${lines.length - shown.length} more`, TONES.dim)]];
    }
  }
}

/** A palette or a list of rules takes what rows the other parts leave. */
export function paintSide(
  canvas: Canvas,
  side: Rect,
  parts: readonly SidePanelPart[],
  keys: KeyLabels,
): HitRegion[] {
  const fixedRows = parts.map((part) =>
    part.type === 'palette' || part.type === 'rules' ? 0 : linesOf(part, side, keys).length,
  );
  const regions: HitRegion[] = [];
  const end = side.row + side.height;
  let row = side.row;
  parts.forEach((part, index) => {
    const reserved = fixedRows.slice(index + 1).reduce((sum, rows) => sum + rows, 0);
    const room = { ...side, row, height: end - row - reserved };
    if (part.type === 'palette') {
      regions.push(...paintPalette(canvas, room, part));
      row += paletteHeight(part, room);
      return;
    }
    for (const line of linesOf(part, room, keys)) {
      if (row < end) regions.push(...paintLine(canvas, side.column, row++, line));
    }
  });
  return regions;
}
