// The ranges and precisions that the stored View's fields share. A range may widen; a precision
// never changes.
import type { EnemyView } from '../view.ts';
import { amount, angle, oneOf, text } from './field.ts';
import { FINER } from './motion.ts';

export const MAX_PLAYERS = 4;

/** Finer than a Braille dot in the largest window. */
const STEPS_PER_UNIT = 16;

export const position = amount(-256, 256, STEPS_PER_UNIT);
export const distance = amount(0, 256, STEPS_PER_UNIT);
export const velocity = amount(-64, 64, STEPS_PER_UNIT * FINER);
export const heading = angle(256);
export const id = amount(-1e9, 1e9);
export const count = amount(0, 9999);
export const score = amount(0, 1e15);
export const favour = amount(1, 8);
export const share = amount(0, 1, 128);
/** Rounded up, so that the living never show none. */
export const life = amount(0, 1, 256, Math.ceil);
export const name = text(80);
export const sentence = text(400);
export const rank = oneOf<EnemyView['rank']>({ common: 0, elite: 1, boss: 2 });
