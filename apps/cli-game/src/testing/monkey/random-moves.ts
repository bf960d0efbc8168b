// A move is what the monkey does at once: a `size` to resize to, `bytes` to send, and `waitTicks`.
// Ctrl-C is never sent, since it ends the process.
import { pickRandom, pickWeighted, randomBetween } from '@void-gladiator/shared';

export const KEYS = { up: '\x1b[A', down: '\x1b[B', enter: '\r', escape: '\x1b' };

const NAMED_KEYS = [...Object.values(KEYS), '\x1b[C', '\x1b[D', '\t', ' ', '\x7f'];
const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789?[]-=+.,'];
const RARE_KEYS = [
  ...['\x1b[Z', '\x1b[3~', '\x1b[5~', '\x1b[6~', '\x1b[H', '\x1b[F', '\x1bOP', '\x1bx'],
  ...['\x00', '\x01', '\x15', '\x17', '\x1a', 'W', '{', 'é', 'ж', '中', '\u0301', '👍', '\ufffd'],
  // Focus reports, replies to queries, and sequences that are cut short.
  ...['\x1b[I', '\x1b[O', '\x1b[?31u', '\x1b[?62;c', '\x1b[', '\x1b[1;', '\x1b]0;', '\x1b[200~'],
];
/** Codes of the kitty protocol: letters, other layouts, Shift, and the keypad. */
const KITTY_KEYS = ['119', '97', '106', '13', '27', '107::110', '1094::119', '57441', '57400'];
const PASTES = [
  '',
  'plain words',
  '中文',
  '中文 Привет e\u0301 👩‍👩‍👧 {dash}',
  `e${'\u0301'.repeat(300)}`,
  '\x1b]0;title\x07\x1b[6n\u009b31m\u202e',
  'two\r\nlines\t\x00',
  'VGP1-cutshort',
  '{"version":1,"levels":[',
  'long '.repeat(2000),
];
/** Left, middle and right buttons, a drag, a move, and the wheel. */
const MOUSE_BUTTONS = [0, 0, 0, 0, 1, 2, 32, 35, 64, 65];
const SIZES = [
  [0, 0],
  [1, 1],
  [79, 24],
  [81, 25],
  [80, 60],
  [200, 24],
  [140, 40],
  [80, 24],
].map(([columns, rows]) => ({ columns, rows }));

const integer = (random, below) => Math.floor(randomBetween(random, 0, below));
export const paste = (text) => `\x1b[200~${text}\x1b[201~`;

function mouseReports(random) {
  const reach = pickRandom(random, [1, 1, 1, 4]);
  const [column, row] = [integer(random, 82 * reach), integer(random, 26 * reach)];
  const report = `\x1b[<${pickRandom(random, MOUSE_BUTTONS)};${column};${row}`;
  return pickRandom(random, [`${report}M${report}m`, `${report}M`, `${report}m`]);
}

function kittyKey(random) {
  const modifiers = pickRandom(random, [1, 1, 2, 3, 65]);
  return `\x1b[${pickRandom(random, KITTY_KEYS)};${modifiers}:${1 + integer(random, 3)}u`;
}

/** Steps some way through a menu, and chooses. This is how most screens are found. */
const menuChoice = (random) =>
  KEYS.down.repeat(integer(random, 13)) +
  '\x1b[C'.repeat(pickRandom(random, [0, 0, 0, 0, 0, 1, 2, 3, 4])) +
  KEYS.enter;

/** The moves that every screen gets: each size and each paste. A form is submitted with each paste. */
export const listFixedMoves = (isForm) => [
  ...SIZES.map((size) => ({ size })),
  ...PASTES.map((text) => ({ bytes: paste(text) + (isForm ? KEYS.enter : '') })),
];

/** `answers` are texts that some field accepts, such as a share code. */
export function pickMove(random, answers) {
  const pick = (items) => pickRandom(random, items);
  const makers = [
    [6, () => ({ bytes: menuChoice(random) })],
    [4, () => ({ bytes: pick(NAMED_KEYS) })],
    [4, () => ({ bytes: pick(CHARACTERS) })],
    [2, () => ({ bytes: pick(RARE_KEYS) })],
    [2, () => ({ bytes: kittyKey(random) })],
    [3, () => ({ bytes: mouseReports(random) })],
    [2, () => ({ bytes: paste(pick(PASTES)) + pick(['', KEYS.enter]) })],
    [1, () => ({ bytes: paste(pick(answers)) + KEYS.enter })],
    [2, () => ({ size: pick(SIZES), bytes: pick(['', ...NAMED_KEYS]) })],
    [2, () => ({ waitTicks: pick([30, 30, 30, 100]) })],
  ];
  return pickWeighted(random, makers, ([weight]) => weight)[1]();
}
