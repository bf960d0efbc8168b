import { createCanvas } from '../../canvas/canvas.ts';
import { rowsOf } from '../../testing/lines.ts';
import { KEYS } from '../../testing/views.ts';
import { paintScreen } from '../paint-screen.ts';

export const panel = (...blocks) => ({ layout: 'panel', title: 'TITLE', blocks, hints: [] });

export const menu = (labels, selected = 0) => ({
  type: 'menu',
  items: labels.map((label) => ({ id: label.toLowerCase(), label })),
  selected,
});

export const card = (fields) => ({
  id: fields.name.toLowerCase(),
  icon: '',
  kind: 'upgrade',
  text: '',
  changes: [],
  hint: '',
  ...fields,
});

export const cards = (list, selected = 0) => ({
  type: 'cards',
  cards: list,
  selected,
  locked: false,
});

/** `rows` is the whole window; `picture` is cropped to what was painted. */
export function show(screen, { columns = 80, rows: height = 24, glyphs = 'unicode' } = {}) {
  const canvas = createCanvas(columns, height, { colors: 'none', glyphs });
  const regions = paintScreen(canvas, screen, KEYS);
  const rows = rowsOf(canvas);
  const used = rows.filter((row) => row.trim() !== '');
  const left = Math.min(...used.map((row) => row.search(/\S/)));
  return { rows, regions, picture: used.map((row) => row.slice(left).trimEnd()) };
}
