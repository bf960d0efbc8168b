import xterm from '@xterm/headless';

/** What a shell expects of its terminal. */
export const SHELL_MODES = {
  screen: 'normal',
  cursor: true,
  autowrap: true,
  bracketedPaste: false,
  focusReports: false,
  mouse: 'none',
  midFrame: false,
  keyboardFlags: { normal: [], alternate: [] },
};

/** What a player would see. `answer` takes the terminal's replies to queries. */
export function createScreen(columns, rows, answer) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const extraModes = trackExtraModes(emulator);
  emulator.onData(answer);

  const rowAt = (row) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + row);
  const eachRow = (read) => Array.from({ length: emulator.rows }, (_, row) => read(rowAt(row)));
  const lines = () => eachRow((row) => row.translateToString(true, 0, emulator.cols).trimEnd());

  return {
    write: (text, done) => emulator.write(text, done),
    resize: (newColumns, newRows) => emulator.resize(newColumns, newRows),
    lines,
    text: () => lines().join('\n'),
    find(text) {
      const all = lines();
      const row = all.findIndex((line) => line.includes(text));
      return row < 0 ? null : { column: all[row].indexOf(text), row };
    },
    /** Each cell's glyph and colours, row by row. */
    cells: () =>
      eachRow((row) => Array.from({ length: emulator.cols }, (_, x) => lookOf(row.getCell(x)))),
    modes: () => ({
      screen: emulator.buffer.active.type,
      autowrap: emulator.modes.wraparoundMode,
      bracketedPaste: emulator.modes.bracketedPasteMode,
      focusReports: emulator.modes.sendFocusMode,
      mouse: emulator.modes.mouseTrackingMode,
      midFrame: emulator.modes.synchronizedOutputMode,
      ...structuredClone(extraModes),
    }),
  };
}

/** A blank shows its background alone. */
function lookOf(cell) {
  const glyph = cell.getChars() || ' ';
  const paper = { glyph, bg: cell.getBgColor(), truecolor: cell.isBgRGB() };
  return glyph === ' ' ? paper : { ...paper, fg: cell.getFgColor(), bold: cell.isBold() !== 0 };
}

/** The emulator does not report the cursor, and lacks kitty's stack of flags for each screen. */
function trackExtraModes({ parser, buffer }) {
  const modes = { cursor: true, keyboardFlags: { normal: [], alternate: [] } };
  const stack = () => modes.keyboardFlags[buffer.active.type];
  const watch = (prefix, final, see) =>
    parser.registerCsiHandler({ prefix, final }, (parameters) => {
      see(parameters);
      return false;
    });
  watch('?', 'h', (set) => (modes.cursor ||= set.includes(25)));
  watch('?', 'l', (reset) => (modes.cursor &&= !reset.includes(25)));
  watch('>', 'u', ([flags]) => stack().push(flags));
  watch('<', 'u', () => stack().pop());
  return modes;
}
