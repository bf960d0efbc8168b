// What a character or a complete escape sequence means. Null is one that the game has no use for.
import type { KeyReport, MouseReport, Report } from './events.ts';

const KEY_NAMES: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
  // The keypad, in the kitty protocol.
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const PHASES: Readonly<Record<string, KeyReport['phase']>> = { 2: 'repeat', 3: 'release' };
const BUTTONS = ['left', 'middle', 'right', 'none'] as const;

const MODIFIER_BITS = { shift: 1, ctrl: 4, alt: 2 | 8 | 16 | 32, capsLock: 64 };
const MOUSE_BITS = { button: 3, motion: 32, wheelOrExtra: 64 | 128 };
const RELEASES_FLAG = 2;
const LAST_CODE_POINT = 0x10ffff;

/** `code:shifted:base;modifiers:phase;text`, of which any but the code may be left out. */
const KITTY_KEY = /^(\d+)(?::(\d*)(?::(\d+))?)?(?:;(\d*)(?::(\d))?(?:;([\d:]*))?)?u$/;
const ARROW_KEY = /^(?:1?(?:;(\d*)(?::(\d))?)?)([A-D])$/;
const SGR_MOUSE = /^<(\d+);(\d+);(\d+)([Mm])$/;
const KEYBOARD_FLAGS = /^\?(\d+)u$/;

/** Private-use codes are left out too: kitty gives them to Shift, Caps Lock and their kin. */
export const isPrintable = (character: string): boolean => !/\p{C}/u.test(character);

function nameOf(code: number): string | null {
  if (code > LAST_CODE_POINT) return null;
  const character = String.fromCodePoint(code);
  return KEY_NAMES[code] ?? (isPrintable(character) ? character.toLowerCase() : null);
}

/** The printable characters among these code points, which colons part. */
const textOf = (codes = ''): string =>
  codes
    .split(':')
    .map((code) => String.fromCodePoint(Math.min(Number(code), LAST_CODE_POINT)))
    .filter(isPrintable)
    .join('');

/** `modifiers` is 1 plus a set of bits. */
const bitsOf = (modifiers = ''): number => Math.max(0, Number(modifiers) - 1);

/** For a terminal that names the key and leaves out its text. */
function impliedText(code = '', shifted = '', modifiers = ''): string {
  const shift = (bitsOf(modifiers) & MODIFIER_BITS.shift) !== 0;
  const capsLock = (bitsOf(modifiers) & MODIFIER_BITS.capsLock) !== 0;
  const text = textOf(shift && shifted !== '' ? shifted : code);
  return shift === capsLock ? text.toLowerCase() : text.toUpperCase();
}

function keyReport(key: string, modifiers = '', phase = ''): KeyReport {
  const bits = bitsOf(modifiers);
  return {
    type: 'key',
    key,
    place: key,
    text: '',
    phase: PHASES[phase] ?? 'press',
    shift: (bits & MODIFIER_BITS.shift) !== 0,
    ctrl: (bits & MODIFIER_BITS.ctrl) !== 0,
    alt: (bits & MODIFIER_BITS.alt) !== 0,
  };
}

export function readCharacter(character: string): KeyReport | null {
  const code = character.codePointAt(0) ?? 0;
  const name = nameOf(code);
  if (name !== null) return { ...keyReport(name), phase: 'text', text: textOf(String(code)) };
  if (code < 1 || code > 26) return null;
  return { ...keyReport(String.fromCharCode(96 + code)), phase: 'text', ctrl: true };
}

function readKittyKey(match: RegExpExecArray): Report | null {
  const [, code, shifted, base, modifiers, phase, codes] = match;
  const key = nameOf(Number(code));
  const text = textOf(codes);
  // The keypad's digits and composed letters type, and do nothing else.
  if (key === null) return text === '' ? null : { type: 'paste', text };
  const place = base === undefined ? null : nameOf(Number(base));
  return {
    ...keyReport(key, modifiers, phase),
    place: place ?? key,
    text: text || impliedText(code, shifted, modifiers),
  };
}

function readArrow([, modifiers, phase, letter = '']: RegExpExecArray): KeyReport | null {
  const key = ARROWS[letter];
  return key === undefined ? null : keyReport(key, modifiers, phase);
}

function readMouse([, code, column, row, final]: RegExpExecArray): MouseReport | null {
  const bits = Number(code);
  if (bits & MOUSE_BITS.wheelOrExtra) return null;
  const change = final === 'M' ? 'press' : 'release';
  return {
    type: 'mouse',
    phase: bits & MOUSE_BITS.motion ? 'move' : change,
    button: BUTTONS[bits & MOUSE_BITS.button] ?? 'none',
    column: Math.max(0, Number(column) - 1),
    row: Math.max(0, Number(row) - 1),
  };
}

const CSI_FORMS: readonly [RegExp, (match: RegExpExecArray) => Report | null][] = [
  [KITTY_KEY, readKittyKey],
  [ARROW_KEY, readArrow],
  [SGR_MOUSE, readMouse],
  [/^[IO]$/, ([letter]) => ({ type: 'focus', focused: letter === 'I' })],
  [
    KEYBOARD_FLAGS,
    ([, flags]) => ({ type: 'keyboard_flags', releases: (Number(flags) & RELEASES_FLAG) !== 0 }),
  ],
];

/** `body` is all that follows `ESC [`. */
export function readCsi(body: string): Report | null {
  for (const [form, read] of CSI_FORMS) {
    const match = form.exec(body);
    if (match) return read(match);
  }
  return null;
}

/** `body` is all that follows `ESC O`. */
export function readSs3(body: string): KeyReport | null {
  const key = body === 'M' ? 'enter' : ARROWS[body];
  return key === undefined ? null : { ...keyReport(key), phase: 'text' };
}
