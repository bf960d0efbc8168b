import { BOLD, CODE_POINT_MASK, REVERSE, STRIKE, SPACE } from '@void-gladiator/renderer-cells';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAnsiCells, DEFAULT_COLOR, TRUECOLOR_FLAG } from './ansi-cells.ts';
import { createEncoder } from './encoder.ts';

function put(
  buffer,
  column,
  row,
  text,
  { fg = DEFAULT_COLOR, bg = DEFAULT_COLOR, flags = 0 } = {},
) {
  [...text].forEach((char, i) => {
    const cell = row * buffer.columns + column + i;
    buffer.glyph[cell] = char.codePointAt(0) | flags;
    buffer.fg[cell] = fg;
    buffer.bg[cell] = bg;
  });
}

const text = (bytes) => new TextDecoder().decode(bytes);
const framed = (body) => `\x1b[?2026h${body}\x1b[?2026l`;

/** Returns a blank 40×10 screen that has already been encoded once. */
function drawnScreen() {
  const buffer = createAnsiCells(40, 10);
  const encoder = createEncoder();
  encoder.encode(buffer);
  return { buffer, encoder, next: () => text(encoder.encode(buffer)) };
}

describe('the bytes of a frame', () => {
  test('an unchanged screen sends nothing, until it is invalidated', () => {
    const { buffer, encoder, next } = drawnScreen();
    put(buffer, 0, 0, 'hi');
    expect(next()).toBe(framed('\x1b[Hhi'));
    expect(next()).toBe('');
    encoder.invalidate();
    expect(next()).toBe(framed('\x1b[m\x1b[H\x1b[J\x1b[Hhi'));
  });

  test('the foreground and boldness of a blank are no change', () => {
    const { buffer, next } = drawnScreen();
    put(buffer, 3, 3, ' ', { fg: 9, flags: BOLD });
    expect(next()).toBe('');
  });

  test.each([
    [1, 7, '31;47'],
    [8, 15, '90;107'],
    [16, 255, '38;5;16;48;5;255'],
    [TRUECOLOR_FLAG | 0xff8000, TRUECOLOR_FLAG, '38;2;255;128;0;48;2;0;0;0'],
  ])('colours %i on %i are sent as %s', (fg, bg, codes) => {
    const { buffer, next } = drawnScreen();
    put(buffer, 4, 2, '@', { fg, bg });
    expect(next()).toBe(framed(`\x1b[${codes}m\x1b[3;5H@`));
  });

  test('default colours send no colour code', () => {
    const { buffer, next } = drawnScreen();
    put(buffer, 0, 0, 'a', { flags: BOLD | REVERSE });
    put(buffer, 0, 1, 'b');
    expect(next()).toBe(framed('\x1b[2Hb\x1b[1;7m\x1b[Ha'));
    put(buffer, 0, 0, 'c');
    expect(next()).toBe(framed('\x1b[m\x1b[Hc'));
  });

  test('a shot that moves a cell costs one move, and its colour is remembered', () => {
    const { buffer, next } = drawnScreen();
    put(buffer, 4, 2, '*', { fg: 200 });
    next();
    put(buffer, 4, 2, ' *', { fg: 200 });
    expect(next()).toBe(framed('\x1b[3;5H *'));
  });

  test('each colour is set once', () => {
    const { buffer, next } = drawnScreen();
    [1, 2, 1, 2].forEach((fg, i) => put(buffer, i * 10, 0, 'x', { fg }));
    expect(next()).toBe(framed('\x1b[31m\x1b[Hx\x1b[19Cx\x1b[32m\x1b[11Gx\x1b[19Cx'));
  });

  test('runs are erased in the default background only', () => {
    const { buffer, next } = drawnScreen();
    for (const row of [0, 1, 2]) put(buffer, 0, row, 'x'.repeat(12));
    next();
    put(buffer, 0, 0, ' '.repeat(12));
    put(buffer, 0, 1, ' '.repeat(11));
    put(buffer, 0, 2, ' '.repeat(12), { bg: 4 });
    expect(next()).toBe(framed(`\x1b[H\x1b[K\n\x1b[11X\x1b[44m\n${' '.repeat(12)}`));
  });
});

describe('in a terminal', () => {
  const none = fc.constant(DEFAULT_COLOR);
  const basic = fc.integer({ min: 0, max: 15 });
  const indexed = fc.integer({ min: 0, max: 255 });
  const rgb = fc.integer({ min: TRUECOLOR_FLAG, max: TRUECOLOR_FLAG | 0xffffff });
  const palette = fc
    .constantFrom(none, basic, indexed, rgb, fc.oneof(basic, indexed, rgb))
    .chain((color) => fc.array(color, { minLength: 1, maxLength: 4 }))
    .map((colors) => [DEFAULT_COLOR, ...colors]);
  const size = fc.tuple(
    fc.oneof(fc.integer({ min: 2, max: 24 }), fc.constant(110)),
    fc.integer({ min: 1, max: 12 }),
  );
  const run = fc.record({
    start: fc.oneof(fc.nat(2000), fc.integer({ min: -3, max: -1 })),
    length: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 150 })),
    step: fc.constantFrom(1, 1, 1, 2, 3, 11, 23),
    char: fc.constantFrom(' ', ' ', ' ', ' ', 'a', '#', '·', '─', '⣿', '𝔸'),
    fg: fc.nat(4),
    bg: fc.oneof(fc.constant(0), fc.nat(4)),
    flags: fc.constantFrom(0, 0, 0, BOLD, REVERSE, STRIKE, BOLD | REVERSE),
  });
  const frame = fc.record({
    resize: fc.option(size, { freq: 2 }).chain((to) => fc.constantFrom(to, null, null)),
    corrupt: fc.constantFrom(true, false, false, false, false, false, false),
    runs: fc.array(run, { maxLength: 12 }),
  });

  function paint(buffer, colors, { start, length, step, char, fg, bg, flags }) {
    const count = buffer.glyph.length;
    const look = { fg: colors[fg % colors.length], bg: colors[bg % colors.length], flags };
    for (let i = 0; i < length; i++) {
      put(buffer, (start + 3 * count + i * step) % count, 0, char, look);
    }
  }

  function appearance(glyph, fg, bg) {
    if ((glyph & ~BOLD) === SPACE) return `blank on ${bg}`;
    return `${String.fromCodePoint(glyph & CODE_POINT_MASK)} ${glyph >> 24} ${fg} on ${bg}`;
  }

  function shownAt(terminal, index) {
    const line = terminal.buffer.active.getLine(Math.floor(index / terminal.cols));
    const cell = line.getCell(index % terminal.cols);
    return appearance(
      (cell.getCode() || SPACE) |
        (cell.isBold() ? BOLD : 0) |
        (cell.isInverse() ? REVERSE : 0) |
        (cell.isStrikethrough() ? STRIKE : 0),
      cell.getFgColor() | (cell.isFgRGB() ? TRUECOLOR_FLAG : 0),
      cell.getBgColor() | (cell.isBgRGB() ? TRUECOLOR_FLAG : 0),
    );
  }

  function openTerminal(cols, rows) {
    const terminal = new xterm.Terminal({ cols, rows, convertEol: true, allowProposedApi: true });
    terminal.write('\x1b[?1049h\x1b[?7l');
    const send = (data) => new Promise((done) => terminal.write(data, done));
    async function expectToShow(buffer, bytes) {
      await send(bytes);
      const cells = [...buffer.glyph.keys()];
      expect(cells.map((i) => shownAt(terminal, i))).toEqual(
        cells.map((i) => appearance(buffer.glyph[i], buffer.fg[i], buffer.bg[i])),
      );
    }
    return { terminal, send, expectToShow };
  }

  test('any sequence of frames leaves the screen equal to the buffer', async () => {
    const frames = fc.array(frame, { minLength: 2, maxLength: 10 });
    await fc.assert(
      fc.asyncProperty(size, palette, frames, async (firstSize, colors, sequence) => {
        const { terminal, send, expectToShow } = openTerminal(...firstSize);
        const encoder = createEncoder();
        let buffer = createAnsiCells(...firstSize);
        for (const { resize, corrupt, runs } of sequence) {
          if (resize) {
            terminal.resize(...resize);
            buffer = createAnsiCells(...resize);
          }
          if (corrupt) {
            await send('\x1b[1;7;35;42mfrom the shell');
            encoder.invalidate();
          }
          for (const each of runs) paint(buffer, colors, each);
          await expectToShow(buffer, encoder.encode(buffer));
        }
        terminal.dispose();
      }),
      { seed: 2026, numRuns: 250 },
    );
  });

  test('a screen with new colours in every cell fits the output buffer', async () => {
    const buffer = createAnsiCells(120, 40);
    for (const i of buffer.glyph.keys()) {
      const color = TRUECOLOR_FLAG | 0xff8080 | ((i >> 7) << 8) | (i & 0x7f);
      put(buffer, i, 0, '𝔸', { fg: color, bg: color, flags: i % 2 ? BOLD | REVERSE : 0 });
    }
    await openTerminal(120, 40).expectToShow(buffer, createEncoder().encode(buffer));
  });
});
