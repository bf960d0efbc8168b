import type { DeviceKeyEvent } from '../devices/device-events.ts';
import { findUsualPlace } from './known-layouts.ts';
import { isNonLatinLayout, type Layout } from './layout.ts';
import { isNonLatinLetter } from './letters.ts';

/** One key of the keyboard, in the two ways that a binding can name it. */
export interface LayoutKey {
  /** What a US keyboard has in this place. The main move keys go by it. */
  place: string;
  /** What the key types, or its place on a non-Latin layout. Every other key goes by it. */
  letter: string;
}

export interface PressedKey extends LayoutKey {
  /** Every name that the key answers to, best first: `!` and then `1` for Shift with 1. */
  names: readonly string[];
}

const SYMBOL = /^[\p{N}\p{P}\p{S}]$/u;
const DIGIT = /^\d$/;

const placeOf = ({ key, physicalKey = key }: DeviceKeyEvent): string =>
  (physicalKey === key && isNonLatinLetter(key) && findUsualPlace(key)) || physicalKey;

export function toPressedKey(event: DeviceKeyEvent, layout: Layout): PressedKey {
  const { key, text = '', shift } = event;
  const place = placeOf(event);
  // A non-Latin layout's punctuation goes by place too: Greek has `;` in the place of Q.
  const isPunctuation = SYMBOL.test(key) && !DIGIT.test(place);
  const goesByPlace = isNonLatinLetter(key) || (isPunctuation && isNonLatinLayout(layout));
  const unshifted = goesByPlace ? place : key;
  const letter = shift && SYMBOL.test(text) && !/^[a-z]$/.test(unshifted) ? text : unshifted;
  // A non-Latin letter may be in the stored bindings. AZERTY needs Shift to type a digit.
  const names = [isNonLatinLetter(key) && key, letter, unshifted, DIGIT.test(place) && place];
  return { place, letter, names: [...new Set(names.filter((name) => name !== false))] };
}
