import xterm from '@xterm/headless';

/** Emulates a terminal's screen. `onReply` receives its replies to the game's queries. */
export function createEmulatedScreen(columns, rows, onReply) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const extraModes = trackExtraModes(emulator);
  emulator.onData(onReply);

  const rowAt = (row) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + row);
  const mapRows = (read) => Array.from({ length: emulator.rows }, (_, row) => read(rowAt(row)));
  const lines = () => mapRows((row) => row.translateToString(true, 0, emulator.cols).trimEnd());

  return {
    write: (text, done) => emulator.write(text, done),
    resize: (newColumns, newRows) => emulator.resize(newColumns, newRows),
    lines,
    text: () => lines().join('\n'),
    /** Returns the position of the first match, or `null`. */
    find(text) {
      const all = lines();
      const row = all.findIndex((line) => line.includes(text));
      return row < 0 ? null : { column: all[row].indexOf(text), row };
    },
    /** Returns each cell's glyph and colours, row by row. */
    cells: () =>
      mapRows((row) =>
        Array.from({ length: emulator.cols }, (_, x) => describeCell(row.getCell(x))),
      ),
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

/** A blank cell's foreground colour and weight are invisible, so they are left out. */
function describeCell(cell) {
  const glyph = cell.getChars() || ' ';
  const background = { glyph, bg: cell.getBgColor(), truecolor: cell.isBgRGB() };
  return glyph === ' '
    ? background
    : { ...background, fg: cell.getFgColor(), bold: cell.isBold() !== 0 };
}

/** Tracks two modes that xterm.js does not show: cursor visibility and kitty's keyboard flags. */
function trackExtraModes({ parser, buffer }) {
  const modes = { cursor: true, keyboardFlags: { normal: [], alternate: [] } };
  const stack = () => modes.keyboardFlags[buffer.active.type];
  const watch = (prefix, final, onSequence) =>
    parser.registerCsiHandler({ prefix, final }, (parameters) => {
      onSequence(parameters);
      return false;
    });
  watch('?', 'h', (set) => (modes.cursor ||= set.includes(25)));
  watch('?', 'l', (reset) => (modes.cursor &&= !reset.includes(25)));
  watch('>', 'u', ([flags]) => stack().push(flags));
  watch('<', 'u', () => stack().pop());
  return modes;
}
