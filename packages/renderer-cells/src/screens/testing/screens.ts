import { createCellCanvas } from '../../canvas/canvas.ts';
import { readRows } from '../../testing/read-canvas.ts';
import { TEST_KEY_LABELS } from '../../testing/views.ts';
import { paintScreen } from '../paint-screen.ts';

export const aPanel = (...blocks) => ({ layout: 'panel', title: 'TITLE', blocks, hints: [] });

export const aMenu = (labels, selected = 0) => ({
  type: 'menu',
  items: labels.map((label) => ({ id: label.toLowerCase(), label })),
  selected,
});

export const aCard = (fields) => ({
  id: fields.name.toLowerCase(),
  icon: '',
  kind: 'upgrade',
  text: '',
  changes: [],
  hint: '',
  ...fields,
});

export const aCardsBlock = (list, selected = 0) => ({
  type: 'cards',
  cards: list,
  selected,
  ignoresConfirm: false,
});

/** Paints a screen. `rows` is the whole window, and `picture` is cropped to what was painted. */
export function paintTestScreen(
  screen,
  { columns = 80, rows: height = 24, glyphs = 'unicode', colors = 'none' } = {},
) {
  const canvas = createCellCanvas(columns, height, { colors, glyphs });
  const regions = paintScreen(canvas, screen, TEST_KEY_LABELS, { icons: {}, actors: {} });
  const rows = readRows(canvas);
  const used = rows.filter((row) => row.trim() !== '');
  const left = Math.min(...used.map((row) => row.search(/\S/)));
  return { rows, regions, picture: used.map((row) => row.slice(left).trimEnd()) };
}
