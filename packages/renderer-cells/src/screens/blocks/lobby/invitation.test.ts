import { expect, test } from 'vitest';
import { paintTestScreen } from '../../testing/screens.ts';

const URL = 'http://192.168.100.200:47800/#join=KM7XD';
const text = (words) => ({ type: 'text', text: words, tone: 'plain' });
const GAP = { type: 'gap' };
const SEAT = { name: 'Twelve chars', gladiator: 'Dimachaerus', status: 'Not ready', tone: 'dim' };

const stripes = (size) => Array.from({ length: size }, (_, y) => Array(size).fill(y % 2 === 0));

function paintLobby({ url = URL, size = 29, beside = [text('Code KM7XD')] }, window = {}) {
  const ways = [
    { label: 'Browser', text: url },
    { label: 'Terminal', text: 'void-gladiator join' },
  ];
  const blocks = [{ type: 'invitation', ways, qrCode: stripes(size), beside }];
  const screen = { layout: 'tall_panel', title: 'Lobby', blocks, hints: [] };
  return paintTestScreen(screen, { colors: '256', ...window }).rows;
}

const findCode = (rows) =>
  rows.flatMap((row, y) => (row.includes('▀') ? [[row.indexOf('▀'), y]] : []));

test('at 80×24 the QR code has a whole roster beside it', () => {
  const rows = paintLobby({ beside: [{ type: 'roster', seatRows: Array(4).fill(SEAT) }] });
  expect(rows[1]).toContain(`Browser   ${URL}`);
  expect(rows.filter((row) => /▀ +\d Twelve chars Dimachaerus Not ready/.test(row))).toHaveLength(
    4,
  );
});

test.each([
  [80, 24],
  [100, 30],
  [160, 48],
])('at %i×%i the QR code stays still as the text beside it grows', (columns, rows) => {
  const before = findCode(paintLobby({}, { columns, rows }));
  const beside = Array(6)
    .fill([text('Not ready: '.repeat(5)), GAP])
    .flat();
  expect(before).toHaveLength(15);
  expect(findCode(paintLobby({ beside }, { columns, rows }))).toEqual(before);
});

test.each([
  ['is too large', { size: 33 }, {}],
  ['has no colours to be drawn in', {}, { colors: 'none' }],
  ['would be too large in ASCII', {}, { glyphs: 'ascii' }],
])('the URL stands alone if its QR code %s', (_, lobby, window) => {
  const rows = paintLobby(lobby, window);
  expect(rows[1]).toContain(URL);
  expect(findCode(rows)).toEqual([]);
  // With no code beside it, the text is in the middle of the window.
  expect(rows.find((row) => row.includes('Code')).indexOf('Code KM7XD')).toBe(35);
});

test('a larger window has room for a larger QR code', () => {
  expect(findCode(paintLobby({ size: 33 }, { columns: 90, rows: 26 }))).toHaveLength(17);
});

test.each([66, 67, 76, 77, 350])('a URL of %i characters is never cut short', (length) => {
  const url = 'http://{dash}'.padEnd(length, '%C3%89');
  const rows = paintLobby({ url, size: 33 });
  expect(rows.join('').replace(/[ │]/g, '')).toContain(url);
  expect(rows.join('')).toContain('Code KM7XD');
});
