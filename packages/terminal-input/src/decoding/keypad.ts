// The keypad's codes in the kitty protocol. A key's place is what it types with Num Lock on, so a
// binding works whether Num Lock is on or off.

export interface KeypadKey {
  key: string;
  physicalKey: string;
  text: string;
}

const FIRST_CODE = 57399;

const withText = (text: string): KeypadKey => ({ key: text, physicalKey: text, text });
const withoutText = (physicalKey: string, key = physicalKey): KeypadKey => ({
  key,
  physicalKey,
  text: '',
});

/** The 5 with Num Lock off, which also has the form `ESC [ E`. */
export const KEYPAD_BEGIN = withoutText('5');

/** The keys in the order of their codes. From Left onward, they are sent with Num Lock off. */
const KEYPAD_KEYS: readonly KeypadKey[] = [
  ...[...'0123456789./*-+'].map(withText),
  withoutText('enter'),
  ...[...'=,'].map(withText),
  withoutText('4', 'left'),
  withoutText('6', 'right'),
  withoutText('8', 'up'),
  withoutText('2', 'down'),
  ...[...'93710.'].map((place) => withoutText(place)),
  KEYPAD_BEGIN,
];

export const findKeypadKey = (code: number): KeypadKey | undefined =>
  KEYPAD_KEYS[code - FIRST_CODE];
