// Texts are written for a terminal, and those of waves and lessons are part of the rules. Where a
// name in place of a key would not read well, or would not be true, the page changes the phrase.
import type { InputDevice } from '@void-gladiator/protocol';

/** A phrase as a scene gives it, and what each device says in its place. */
export const DEVICE_PHRASES: Readonly<Record<string, Partial<Record<InputDevice, string>>>> = {
  '{up}{left}{down}{right} move · {pause} pause': {
    touch: 'Left thumb moves · right thumb aims',
    gamepad: 'Left stick moves · right stick aims · {pause} pauses',
  },
  'Walk about with {up} {left} {down} {right}.': {
    touch: 'Drag your left thumb to walk about.',
    gamepad: 'Walk about with the left stick.',
  },
  'lift your fingers and press two keys together': {
    keyboard: 'hold two keys together',
    touch: 'drag your thumb towards a corner',
    gamepad: 'push the stick towards a corner',
  },
  'Move, then stop. If you slide on, press {stop} or tap the opposite key.': {
    keyboard: 'Move, then let go of the keys to stop.',
    touch: 'Move, then lift your thumb to stop.',
    gamepad: 'Move, then let go of the stick to stop.',
  },
  '{dash} dashes the way': { touch: 'Tap Dash to dash the way' },
  'amber shots with {dash}': { touch: 'amber shots' },
  'it is ready, press {special}': { touch: 'it is ready, tap Special' },
  '{special} when charged': {
    touch: 'Tap Special when charged',
    gamepad: 'Press {special} when charged',
  },
  'press {down} to buy': { touch: 'you can buy' },
  ' {mute} turns it off and on.': { touch: '' },
  'Press {dash} to undo, or {r} to restart.': { touch: 'Tap Undo or Restart.' },
  'Space waits, and {dash} undoes.': {
    touch: 'Tap Wait or Undo.',
    gamepad: 'X waits, and {dash} undoes.',
  },
  'Press {r} to restart.': { touch: 'Tap Restart to begin again.' },
  'Press {h} ': { touch: 'Tap Hint ' },
  'Press Enter to undo': { touch: 'Tap Rewind to undo', gamepad: 'Press A to undo' },
  'Press {special} when you are ready': { touch: 'Choose a gladiator, then tap Ready' },
  ' · Ctrl-U clears': { touch: '', gamepad: '' },
};

const PHRASES = Object.entries(DEVICE_PHRASES);

export const rewordForDevice = (text: string, device: InputDevice): string =>
  PHRASES.reduce(
    (soFar, [phrase, byDevice]) => soFar.replace(phrase, byDevice[device] ?? phrase),
    text,
  );
