// A QR code, from a Frame to what a terminal shows.
import { aDisplay, TEST_LOOKS } from '@void-gladiator/renderer-cells/testing';
import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { createAnsiRenderer } from './ansi-renderer.ts';

/** The size of the code for any IPv4 address. */
const SIDE = { length: 29 };
const MODULES = Array.from(SIDE, (_, y) => Array.from(SIDE, (_, x) => (x * x + y * 7) % 5 < 2));
const MARGIN = Array(4).fill('.'.repeat(37));
const PICTURE = [
  ...MARGIN,
  ...MODULES.map((row) => `....${row.map((isDark) => (isDark ? '#' : '.')).join('')}....`),
  ...MARGIN,
];

/** Black and white at each depth. A terminal's theme sets its first 16 colours, and no others. */
const SYMBOLS = {
  truecolor: { 0x000000: '#', 0xffffff: '.' },
  256: { 16: '#', 231: '.' },
  16: { 0: '#', 15: '.' },
};

const WAYS = ['http://192.168.100.200:47800/', 'join'].map((text) => ({ label: 'Way', text }));
const FRAME = {
  arena: null,
  screen: {
    layout: 'tall_panel',
    title: 'Lobby',
    blocks: [{ type: 'invitation', ways: WAYS, qrCode: MODULES, beside: [] }],
    hints: [{ key: 'Esc', label: 'Leave' }],
  },
  notice: 'A notice that takes every row it can. '.repeat(9),
  announcement: { name: 'Feat', reward: 'A trim' },
};

/** Returns the window as rows of half cells: `#` is black, `.` is white, and `?` is anything else. */
async function showPixels(settings) {
  const display = aDisplay(settings);
  const { columns, rows, colors, effects } = display;
  const renderer = createAnsiRenderer(TEST_LOOKS);
  renderer.advance(FRAME);
  const terminal = new xterm.Terminal({
    cols: columns,
    rows,
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise((resolve) => terminal.write(renderer.render(display), resolve));

  const symbols = SYMBOLS[effects === 'light' ? 256 : colors] ?? {};
  function pixelAt(x, y) {
    const cell = terminal.buffer.active.getLine(y >> 1).getCell(x);
    const isGlyph = cell.getChars() === (y % 2 === 0 ? '▀' : '▄');
    return symbols[isGlyph ? cell.getFgColor() : cell.getBgColor()] ?? '?';
  }
  return Array.from({ length: 2 * rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => pixelAt(x, y)).join(''),
  );
}

/** Crops to the given size, from the corner that is above the last white row. */
function cropCode(pixels, size) {
  const bottom = pixels.findLastIndex((row) => row.includes('.'.repeat(size)));
  const left = pixels[bottom]?.indexOf('.');
  return pixels.slice(bottom + 1 - size, bottom + 1).map((row) => row.slice(left, left + size));
}

test.each([
  { colors: 'truecolor' },
  { colors: 'truecolor', palette: 'colorblind' },
  { colors: 'truecolor', effects: 'light' },
  { colors: '256' },
  { colors: '16', palette: 'colorblind' },
])('at 80×24 a QR code is whole, in black and white, under any notice: %o', async (settings) => {
  const pixels = await showPixels({ columns: 80, rows: 24, glyphs: 'unicode', ...settings });
  expect(cropCode(pixels, 37)).toEqual(PICTURE);
});

test('in ASCII a window of 124×42 has the code at twice the size', async () => {
  const pixels = await showPixels({ columns: 124, rows: 42, glyphs: 'ascii', colors: '256' });
  const doubled = PICTURE.map((row) => row.replace(/./g, '$&$&')).flatMap((row) => [row, row]);
  expect(cropCode(pixels, 74)).toEqual(doubled);
});
