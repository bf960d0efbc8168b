import type { KeyLabels, SidePanelButton, SidePanelPart, TextTone } from '@void-gladiator/protocol';
import { fillKeyPlaceholders, textWidth, truncateText } from '@void-gladiator/ui';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { HitRegion } from '../screens/hit-region.ts';
import { paintLine, styledSpan, type StyledLine } from '../screens/styled-line.ts';
import { TONE_STYLES } from '../screens/tone-styles.ts';
import { wrapText } from '../screens/word-wrap.ts';
import { listExplanations } from './explanation-lines.ts';
import { listRules } from './rule-lines.ts';
import { paintTilePalette, tilePaletteHeight } from './tile-palette.ts';

type TextPart = Exclude<SidePanelPart, { type: 'palette' }>;

function buttonText({ key, label, isOn }: SidePanelButton): string {
  return isOn === undefined ? `${key} ${label}` : `${key} ${label}: ${isOn ? 'on' : 'off'}`;
}

function layOutPart(part: TextPart, { width, height }: CellRect, keys: KeyLabels): StyledLine[] {
  const wrap = (text: string, tone: TextTone, region?: string): StyledLine[] =>
    wrapText(fillKeyPlaceholders(text, keys), width).map((line) => [
      { ...styledSpan(line, TONE_STYLES[tone]), region },
    ]);
  switch (part.type) {
    case 'gap':
      return [[]];
    case 'heading': {
      const text = truncateText(fillKeyPlaceholders(part.text, keys), width - 1);
      const rule = '─'.repeat(width - 1 - textWidth(text));
      return [
        [
          styledSpan(`${text} `, { ...TONE_STYLES.dim, bold: true }),
          styledSpan(rule, { fg: THEME.faint }),
        ],
      ];
    }
    case 'text':
      return wrap(part.text, part.tone);
    case 'tabs':
      return part.items.flatMap(({ id, label }, index) => {
        const isOpen = index === part.selected;
        return wrap(`${isOpen ? '►' : ' '} ${index + 1} ${label}`, isOpen ? 'strong' : 'dim', id);
      });
    case 'buttons':
      return part.buttons
        .filter(({ isAvailable }) => isAvailable)
        .flatMap((button) => wrap(buttonText(button), 'accent', button.region));
    case 'rules':
      return listRules(part.rules, width, height);
    case 'explanations':
      return listExplanations(part, { width, height }, (text) => fillKeyPlaceholders(text, keys));
  }
}

/** The rows that a part is sure of. Explanations keep one, for the count of those left out. */
function countFixedRows(part: SidePanelPart, side: CellRect, keys: KeyLabels): number {
  if (part.type === 'palette' || part.type === 'rules') return 0;
  return part.type === 'explanations' ? 1 : layOutPart(part, side, keys).length;
}

/**
 * Paints the panel beside a board. A tile palette or a list of rules gets the rows that the other
 * parts leave free, but notes never leave the rules less than half of the panel.
 */
export function paintSidePanel(
  canvas: CellCanvas,
  side: CellRect,
  parts: readonly SidePanelPart[],
  keys: KeyLabels,
): HitRegion[] {
  const fixedRows = parts.map((part) => countFixedRows(part, side, keys));
  const regions: HitRegion[] = [];
  const end = side.row + side.height;
  let row = side.row;
  let isCut = false;
  parts.forEach((part, index) => {
    const reserved = fixedRows.slice(index + 1).reduce((sum, rows) => sum + rows, 0);
    const minRows = part.type === 'rules' ? side.height >> 1 : 0;
    const area = { ...side, row, height: Math.max(minRows, end - row - reserved) };
    if (part.type === 'palette') {
      regions.push(...paintTilePalette(canvas, area, part));
      row += tilePaletteHeight(part, area);
      return;
    }
    for (const line of layOutPart(part, area, keys)) {
      if (row < end) regions.push(...paintLine(canvas, side.column, row, line));
      else isCut ||= line.length > 0;
      row++;
    }
  });
  if (isCut) canvas.putText(side.column, end - 1, '…'.padEnd(side.width), TONE_STYLES.dim);
  return regions;
}
