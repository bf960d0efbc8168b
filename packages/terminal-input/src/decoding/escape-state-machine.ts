// The state machine that finds where escape sequences begin and end. parse-sequences.ts gives
// them their meaning.

/** The state names follow the VT500 parser: `ground` is outside any escape sequence. */
export type DecoderState =
  | 'ground'
  | 'escape'
  | 'csi_start'
  | 'csi'
  | 'ss3'
  /** The decoder is inside a DCS, OSC, APC, PM or SOS string, which it discards. */
  | 'string'
  | 'string_escape'
  /** The decoder has this many more characters to discard. */
  | 'skip_3'
  | 'skip_2'
  | 'skip_1';

/** What the decoder does with the character that it has just read. */
export type DecoderAction =
  | 'drop'
  | 'begin'
  | 'collect'
  | 'character'
  | 'alt_character'
  | 'escape_key'
  | 'end_csi'
  | 'end_ss3';

type Transition = readonly [action: DecoderAction, next: DecoderState];
type TransitionRow = readonly [characters: RegExp, ...Transition];

const ESC = /\x1b/;
const SIGNAL = /[\x03\x1a]/;
const CONTROL = /[\x00-\x1f]/;
const BELL_OR_CANCEL = /[\x07\x18]/;
const PARAMETER = /[ -?]/;
const FINAL = /[@-~]/;
const ANY = /./su;

const RESTART: TransitionRow = [ESC, 'begin', 'escape'];
const SEQUENCE_STARTS: readonly TransitionRow[] = [
  [/\[/, 'drop', 'csi_start'],
  [/O/, 'drop', 'ss3'],
  [/[P\]_^X]/, 'drop', 'string'],
];
const CSI_ROWS: readonly TransitionRow[] = [
  RESTART,
  [PARAMETER, 'collect', 'csi'],
  [FINAL, 'end_csi', 'ground'],
];
const skipTo = (next: DecoderState): TransitionRow[] => [
  RESTART,
  [CONTROL, 'character', 'ground'],
  [ANY, 'drop', next],
];

const TRANSITIONS: Readonly<Record<DecoderState, readonly TransitionRow[]>> = {
  ground: [RESTART],
  escape: [[ESC, 'escape_key', 'escape'], ...SEQUENCE_STARTS, [ANY, 'alt_character', 'ground']],
  // `ESC [ [ x` is a Linux console function key, and `ESC [ M x x x` is a non-SGR mouse report.
  csi_start: [[/\[/, 'drop', 'skip_1'], [/M/, 'drop', 'skip_3'], ...CSI_ROWS],
  csi: CSI_ROWS,
  ss3: [RESTART, [PARAMETER, 'collect', 'ss3'], [FINAL, 'end_ss3', 'ground']],
  string: [
    [ESC, 'begin', 'string_escape'],
    [BELL_OR_CANCEL, 'drop', 'ground'],
    [SIGNAL, 'character', 'ground'],
    [ANY, 'drop', 'string'],
  ],
  string_escape: [RESTART, [/\\/, 'drop', 'ground'], ...SEQUENCE_STARTS],
  skip_3: skipTo('skip_2'),
  skip_2: skipTo('skip_1'),
  skip_1: skipTo('ground'),
};

/**
 * Returns what the decoder does with a character, and its next state, from the first matching row
 * of `TRANSITIONS`. With no match, the sequence ends and the character is a key.
 */
export function findTransition(state: DecoderState, character: string): Transition {
  const row = TRANSITIONS[state].find(([characters]) => characters.test(character));
  return row ? [row[1], row[2]] : ['character', 'ground'];
}
