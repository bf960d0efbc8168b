// Fits the bindings to a layout. The main move keys keep their places, so a control or a board
// letter that such a place types needs another key.
import {
  BOARD_LETTERS,
  DEFAULT_BINDINGS,
  DIRECTIONS,
  type BindableControl,
  type BoardLetter,
  type KeyBindings,
  type KeyLabels,
} from '@void-gladiator/protocol';
import {
  bareKeyName,
  createRecordByControl,
  FIGHT_CONTROLS,
  isMoveControl,
  keyLabel,
  listChosenKeys,
} from '../bindings.ts';
import { findUsualPlace } from './known-layouts.ts';
import { isNonLatinLayout, US_LAYOUT, type Layout } from './layout.ts';
import { isNonLatinLetter } from './letters.ts';
import type { LayoutKey } from './pressed-key.ts';

/** Stand-ins for a key that is taken, in order. No screen has a use of its own for these. */
const SUBSTITUTES = [...'lnbcyui4567890'];

const MUTE_LETTER = 'm';

/** Besides the move keys, the main keys of these controls keep their meaning on a board. */
export const BOARD_CONTROLS = ['dash', 'pause', 'special'] as const;

export interface Keymap {
  bindings: KeyBindings;
  /** The key that screens name for each control. */
  mainKeys: Readonly<Record<BindableControl, LayoutKey>>;
  /** The letters that work for each control, without a move control's main key. */
  letters: Readonly<Record<BindableControl, readonly string[]>>;
  /** For each of `BOARD_LETTERS`, the letter to type: itself, or its substitute. */
  boardLetters: Readonly<Record<BoardLetter, string>>;
  /** The letter that mutes: M, or its substitute if any control has M. */
  muteLetter: string;
  labels: KeyLabels;
}

const mapBoardLetters = (valueFor: (letter: BoardLetter) => string): Record<BoardLetter, string> =>
  Object.fromEntries(BOARD_LETTERS.map((each) => [each, valueFor(each)])) as Record<
    BoardLetter,
    string
  >;

/** Returns a function that gives each letter a substitute of its own, the same one each time. */
function createSubstituter(unavailable: readonly string[]): (letter: string) => string {
  const free = SUBSTITUTES.filter((each) => !unavailable.includes(each));
  const given = new Map<string, string>();
  return (letter) => {
    const substitute = given.get(letter) ?? free.shift() ?? letter;
    given.set(letter, substitute);
    return substitute;
  };
}

export function createKeymap(bindings: KeyBindings, keyboardLayout: Layout): Keymap {
  const layout = isNonLatinLayout(keyboardLayout) ? US_LAYOUT : keyboardLayout;
  const keyAt = (place: string): LayoutKey => ({ place, letter: layout.get(place) ?? place });
  const keyTyping = (letter: string): LayoutKey => ({
    place: [...layout].find(([, typed]) => typed === letter)?.[0] ?? letter,
    letter,
  });
  const bound = createRecordByControl((control) => bindings[control].map(bareKeyName));
  const usualMoveKey = (control: BindableControl): LayoutKey => keyAt(DEFAULT_BINDINGS[control][0]);
  // Move keys such as W A R S on Colemak were bound by letter, in a terminal without places.
  const areMovesLetters = DIRECTIONS.every(
    (each) => bindings[each][0] === usualMoveKey(each).letter,
  );
  const moveKey = (control: BindableControl): LayoutKey =>
    areMovesLetters ? usualMoveKey(control) : keyAt(bareKeyName(bindings[control][0]));
  const moveLetters = DIRECTIONS.map((direction) => moveKey(direction).letter);
  // A chosen key with no prefix may be a place, and then wins over a default letter that it types.
  const lettersAtChosenPlaces = createRecordByControl((control) =>
    listChosenKeys(bindings, control)
      .filter((name) => keyAt(name).letter !== name)
      .map((name) => keyAt(name).letter),
  );
  const isTakenByChosenPlace = (control: BindableControl, letter: string): boolean =>
    DEFAULT_BINDINGS[control].includes(letter) &&
    FIGHT_CONTROLS.some(
      (other) => other !== control && lettersAtChosenPlaces[other].includes(letter),
    );
  const lettersInUse = [
    ...Object.values(bound).flat(),
    ...moveLetters,
    ...FIGHT_CONTROLS.flatMap((control) => lettersAtChosenPlaces[control]),
  ];
  const substituteFor = createSubstituter(lettersInUse);

  const letters = createRecordByControl((control) => {
    const isMove = isMoveControl(control);
    const kept = bound[control]
      .slice(isMove ? 1 : 0)
      .filter((key) => !moveLetters.includes(key) && !isTakenByChosenPlace(control, key));
    return isMove || kept.length > 0 ? kept : bound[control].slice(0, 1).map(substituteFor);
  });
  const mainKeys = createRecordByControl((control) =>
    isMoveControl(control) ? moveKey(control) : keyTyping(letters[control][0] ?? ''),
  );
  const takenOnBoard = [...moveLetters, ...BOARD_CONTROLS.map((each) => mainKeys[each].letter)];
  const boardLetters = mapBoardLetters((letter) =>
    takenOnBoard.includes(letter) ? substituteFor(letter) : letter,
  );
  const isMuteLetterTaken = lettersInUse.some(
    (letter) => (isNonLatinLetter(letter) ? findUsualPlace(letter) : letter) === MUTE_LETTER,
  );
  const muteLetter = isMuteLetterTaken ? substituteFor(MUTE_LETTER) : MUTE_LETTER;
  const labels = {
    ...createRecordByControl((control) => keyLabel(mainKeys[control].letter)),
    ...mapBoardLetters((letter) => keyLabel(boardLetters[letter])),
    mute: keyLabel(muteLetter),
  };
  return { bindings, mainKeys, letters, boardLetters, muteLetter, labels };
}

/** The letters of all the keys that work for a control, with its main key first. */
export const listControlKeys = (keymap: Keymap, control: BindableControl): string[] => [
  ...new Set([keymap.mainKeys[control].letter, ...keymap.letters[control]]),
];

/** The keys that screens name on a US keyboard. */
export const keyLabels = (bindings: KeyBindings): KeyLabels =>
  createKeymap(bindings, US_LAYOUT).labels;
