// The language of a proof. Names are in small letters, and are shown in capitals.

export const PROPERTIES = [
  'you',
  'win',
  'stop',
  'push',
  'sink',
  'defeat',
  'hot',
  'melt',
  'move',
  'frail',
] as const;
export type Property = (typeof PROPERTIES)[number];

export const JOINERS = ['is', 'and'] as const;

/** Up, down, left, right, and wait. */
export const MOVES = ['u', 'd', 'l', 'r', 'w'] as const;
export type Move = (typeof MOVES)[number];

/** `subject` is a noun, and `object` a noun or a property. */
export interface Rule {
  subject: string;
  object: string;
}

export const formatRule = ({ subject, object }: Rule): string =>
  `${subject} is ${object}`.toUpperCase();
