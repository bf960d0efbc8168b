// Where escape sequences begin and end. What they mean is in sequences.ts.

export type State =
  | 'ground'
  | 'escape'
  | 'csi_start'
  | 'csi'
  | 'ss3'
  /** Inside DCS, OSC, APC, PM or SOS. */
  | 'string'
  | 'string_escape'
  | 'skip_3'
  | 'skip_2'
  | 'skip_1';

export type Effect =
  | 'drop'
  | 'begin'
  | 'collect'
  | 'character'
  | 'alt_character'
  | 'escape_key'
  | 'end_csi'
  | 'end_ss3';

export type Transition = readonly [effect: Effect, next: State];
type Row = readonly [characters: RegExp, ...Transition];

/* eslint-disable no-control-regex -- control characters are what this table is about */
const ESC = /\x1b/;
const SIGNAL = /[\x03\x1a]/;
const CONTROL = /[\x00-\x1f]/;
const BELL_OR_CANCEL = /[\x07\x18]/;
/* eslint-enable no-control-regex */
const PARAMETER = /[ -?]/;
const FINAL = /[@-~]/;
const ANY = /./su;

const RESTART: Row = [ESC, 'begin', 'escape'];
const OPENERS: readonly Row[] = [
  [/\[/, 'drop', 'csi_start'],
  [/O/, 'drop', 'ss3'],
  [/[P\]_^X]/, 'drop', 'string'],
];
const CSI: readonly Row[] = [RESTART, [PARAMETER, 'collect', 'csi'], [FINAL, 'end_csi', 'ground']];
const skipTo = (next: State): Row[] => [
  RESTART,
  [CONTROL, 'character', 'ground'],
  [ANY, 'drop', next],
];

const TABLE: Readonly<Record<State, readonly Row[]>> = {
  ground: [RESTART],
  escape: [[ESC, 'escape_key', 'escape'], ...OPENERS, [ANY, 'alt_character', 'ground']],
  // `ESC [ [ x` is a function key on the Linux console, and `ESC [ M x x x` a mouse without SGR.
  csi_start: [[/\[/, 'drop', 'skip_1'], [/M/, 'drop', 'skip_3'], ...CSI],
  csi: CSI,
  ss3: [RESTART, [PARAMETER, 'collect', 'ss3'], [FINAL, 'end_ss3', 'ground']],
  string: [
    [ESC, 'begin', 'string_escape'],
    [BELL_OR_CANCEL, 'drop', 'ground'],
    [SIGNAL, 'character', 'ground'],
    [ANY, 'drop', 'string'],
  ],
  string_escape: [RESTART, [/\\/, 'drop', 'ground'], ...OPENERS],
  skip_3: skipTo('skip_2'),
  skip_2: skipTo('skip_1'),
  skip_1: skipTo('ground'),
};

/** The first row that fits wins. A character that fits none ends the sequence and is itself. */
export function transition(state: State, character: string): Transition {
  const row = TABLE[state].find(([characters]) => characters.test(character));
  return row ? [row[1], row[2]] : ['character', 'ground'];
}
