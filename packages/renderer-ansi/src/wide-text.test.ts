// Text in any script, from a Frame or a canvas to what a terminal shows.
import { CLUSTER_REST, CLUSTER_START, codePointAt } from '@void-gladiator/renderer-cells';
import {
  aBoard,
  aDisplay,
  aFrame,
  aHud,
  aPlayer,
  aShot,
  aView,
  createCellCanvas,
  TEST_LOOKS,
} from '@void-gladiator/renderer-cells/testing';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAnsiRenderer } from './ansi-renderer.ts';
import { convertToAnsiCells } from './color/convert-cells.ts';
import { createAnsiPalette } from './color/palette.ts';
import { createAnsiCells } from './encoder/ansi-cells.ts';
import { createEncoder } from './encoder/encoder.ts';

/** The emulator's own table of widths agrees with the game's on these. */
const AGREED = [
  '中文',
  'がんばれ',
  '한글'.normalize('NFD'),
  'ｶﾞﾝﾊﾞﾚ',
  'Жук',
  'Ἀθῆναι',
  'Việt'.normalize('NFD'),
  'e\u0301x\u0302',
  'น้ำแข็ง',
  'हिन्दी',
  'مَرْحَبًا',
  'שָׁלוֹם',
  '𠮷田',
];
const DISPUTED = [
  '😀',
  '👨\u200d👩\u200d👧',
  '👍🏽',
  '🇯🇵',
  '❤\ufe0f',
  `Z${'\u0301'.repeat(500)}`,
  'a\x1b[2J\u202e\u200f\x9b',
];

/** With `width`, the terminal gives that many cells to every mark and every letter beyond Cyrillic. */
function openTerminal(cols, rows, width) {
  const terminal = new xterm.Terminal({ cols, rows, convertEol: true, allowProposedApi: true });
  if (width !== undefined) {
    const isKnown = (code) =>
      code < 0x300 || (code >= 0x370 && code < 0x590) || (code >= 0x1e00 && code < 0x2c00);
    const wcwidth = (code) => (isKnown(code) ? 1 : width);
    terminal.unicode.register({
      version: 'other',
      wcwidth,
      charProperties: (code) => wcwidth(code) << 1,
    });
    terminal.unicode.activeVersion = 'other';
  }
  terminal.write('\x1b[?7l');
  const cellAt = (cell) =>
    terminal.buffer.active.getLine(Math.floor(cell / cols)).getCell(cell % cols);
  const textAt = (cell) => (cellAt(cell).getWidth() === 0 ? '' : cellAt(cell).getChars() || ' ');
  return {
    write: (bytes) => new Promise((done) => terminal.write(bytes, done)),
    cellAt,
    textAt,
    rows: () =>
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, i) => textAt(row * cols + i)),
      ),
  };
}

describe('any text, painted over other text and over the edges, frame after frame', () => {
  const [COLUMNS, ROWS] = [16, 3];
  const framesOf = (samples) => {
    const stroke = fc.record({
      column: fc.integer({ min: -3, max: COLUMNS }),
      row: fc.nat(ROWS - 1),
      text: fc.oneof(fc.constantFrom(...samples), fc.constantFrom('│', ' ', 'ab', ' '.repeat(9))),
      style: fc.record({
        fg: fc.constantFrom(0xff0000, 0xffffff),
        bg: fc.constantFrom(undefined, 0, 0x00aaff),
        bold: fc.boolean(),
      }),
    });
    const frame = fc.record({
      clears: fc.constantFrom(true, false, false),
      strokes: fc.array(stroke, { maxLength: 6 }),
    });
    return fc.array(frame, { minLength: 2, maxLength: 8 });
  };

  function checkFrames(samples, width, check) {
    const property = fc.asyncProperty(
      framesOf(samples),
      fc.constantFrom('256', '16'),
      async (frames, colors) => {
        const terminal = openTerminal(COLUMNS, ROWS, width);
        const canvas = createCellCanvas(COLUMNS, ROWS, { colors, glyphs: 'unicode' });
        const cells = createAnsiCells(COLUMNS, ROWS);
        const palette = createAnsiPalette(colors, 'standard');
        const encoder = createEncoder();
        for (const { clears, strokes } of frames) {
          if (clears) canvas.clear();
          for (const { column, row, text, style } of strokes)
            canvas.putText(column, row, text, style);
          await terminal.write(encoder.encode(convertToAnsiCells(canvas.cells, cells, palette)));
          check(terminal, cells);
          expect(encoder.encode(cells)).toHaveLength(0);
        }
      },
    );
    return fc.assert(property, { seed: 2026, numRuns: 80 });
  }

  function paintedAt(cells, cell) {
    const code = codePointAt(cells, cell);
    if (code === CLUSTER_START) return cells.clusters.get(cell).text;
    return code === CLUSTER_REST ? '' : String.fromCodePoint(code);
  }

  test('is shown as it was painted, with no debris', () =>
    checkFrames(AGREED, undefined, (terminal, cells) => {
      const all = [...cells.glyph.keys()];
      // A cluster has the background of its first cell.
      const backgroundAt = (i) => (paintedAt(cells, i) === '' ? backgroundAt(i - 1) : cells.bg[i]);
      expect(all.map(terminal.textAt).join('')).toBe(all.map((i) => paintedAt(cells, i)).join(''));
      expect(all.map((i) => terminal.cellAt(i).getBgColor())).toEqual(all.map(backgroundAt));
    }));

  test.each([undefined, 1, 2])('moves nothing else on a terminal with other widths (%s)', (width) =>
    checkFrames([...AGREED, ...DISPUTED], width, (terminal, cells) => {
      const others = [...cells.glyph.keys()].filter((i) => codePointAt(cells, i) < CLUSTER_START);
      expect(others.map((i) => [terminal.textAt(i), terminal.cellAt(i).getBgColor()])).toEqual(
        others.map((i) => [paintedAt(cells, i), cells.bg[i]]),
      );
      const covered = [...cells.glyph.keys()].filter((i) => !others.includes(i));
      expect(covered.map(terminal.textAt).join('')).not.toMatch(/[│ab]/);
    }),
  );
});

async function show(frame, display = {}) {
  const renderer = createAnsiRenderer(TEST_LOOKS);
  renderer.advance(frame);
  const bytes = renderer.render(aDisplay({ columns: 80, rows: 24, ...display }));
  const terminal = openTerminal(80, 24);
  await terminal.write(bytes);
  const rows = terminal.rows();
  return {
    rows,
    text: rows.map((row) => row.join('')).join('\n'),
    sent: new TextDecoder().decode(bytes),
  };
}

const aLobby = (name) => ({
  arena: null,
  screen: {
    layout: 'panel',
    title: name,
    hints: [],
    blocks: [
      {
        type: 'roster',
        seatRows: [name, 'Ada'].map((each) => ({
          name: each,
          gladiator: 'Murmillo',
          status: 'ready',
          tone: 'plain',
        })),
      },
      { type: 'text', text: name.repeat(40), tone: 'plain' },
      { type: 'field', id: 'name', label: 'Name', text: name.repeat(20), cursor: 0 },
    ],
  },
});

function expectWholeLayout(rows, border) {
  const inside = rows.filter((row) => row.includes(border));
  expect(inside.length).toBeGreaterThan(3);
  expect(
    new Set(inside.map((row) => `${row.indexOf(border)} ${row.lastIndexOf(border)}`)).size,
  ).toBe(1);
  const gladiatorColumns = inside.map((row) => row.indexOf('M')).filter((column) => column >= 0);
  expect(gladiatorColumns).toEqual([gladiatorColumns[0], gladiatorColumns[0]]);
}

test.each([...AGREED, '中文'.repeat(6)])(
  'a lobby shows the name %s, with its layout whole',
  async (name) => {
    const { rows, text } = await show(aLobby(name));
    expect(text).toContain(`■ ${name.normalize()} `);
    expectWholeLayout(rows, '│');
  },
);

test.each(DISPUTED)(
  'a name of disputed width moves no border, and sends no format character (%#)',
  async (name) => {
    const { rows, sent } = await show(aLobby(name));
    expectWholeLayout(rows, '│');
    expect(
      sent.replace(/\p{Cc}(\[[\d;?]*[A-HKXhlm]|D)|[\b\r\n]/gu, '').replace('\x1b[J', ''),
    ).not.toMatch(/\p{C}|\p{M}{8}/u);
  },
);

test.each([...AGREED, ...DISPUTED])(
  'ASCII mode sends ASCII alone, with the layout whole (%#)',
  async (name) => {
    const { rows, sent } = await show(aLobby(name), { glyphs: 'ascii' });
    expect(sent).toMatch(/^\p{ASCII}+$/u);
    expectWholeLayout(rows, '|');
  },
);

test("a Proof's header and hint show wide text, and its status stays at the right", async () => {
  const board = (title, text) => ({
    arena: null,
    screen: null,
    board: aBoard([[]], { title, status: 'Moves 0', message: { text, tone: 'plain' } }),
  });
  const hint = '把石头推到水里，然后走到旗子那里。'.repeat(5);
  const { rows, text } = await show(board('第一关'.repeat(20), hint));
  expect(text).toMatch(/(第一关)+第?一?… +Moves 0/);
  expect(text.replace(/\s/g, '')).toContain(hint);
  expect(rows[0].indexOf('M')).toBe((await show(board('One', ''))).rows[0].indexOf('M'));
});

test('a fight shows wide names, and shots and shakes leave no debris in a wide banner', async () => {
  const frameAt = (tick) =>
    aFrame(
      aView({
        tick,
        players: [aPlayer({ name: '剣闘士' }), aPlayer({ name: '한글이름' })],
        hud: aHud({ banner: { kind: 'wave', title: '第一波', detail: '小心弓箭手'.repeat(4) } }),
        shots: [4, 6, 8].map((y, id) => aShot({ id, x: 25 + tick, y })),
        events: tick % 7 === 1 ? [{ type: 'hurt', player: 0, x: 40, y: 20 }] : [],
      }),
    );
  const display = aDisplay({ columns: 80, rows: 24 });
  const [playing, redrawing] = [createAnsiRenderer(TEST_LOOKS), createAnsiRenderer(TEST_LOOKS)];
  const [terminal, redrawn] = [openTerminal(80, 24), openTerminal(80, 24)];
  for (let tick = 0; tick < 20; tick++) {
    for (const renderer of [playing, redrawing]) renderer.advance(frameAt(tick));
    redrawing.invalidate();
    await terminal.write(playing.render(display));
    await redrawn.write(redrawing.render(display));
    expect(terminal.rows()).toEqual(redrawn.rows());
  }
  expect(terminal.rows().flat().join('')).toMatch(/2 한글이름 .*第 一 波.*小心.*▸ 剣闘士 /);
});
