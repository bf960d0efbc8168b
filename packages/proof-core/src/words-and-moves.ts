// The words that rules are made of, and the player's moves. Words are stored in lower case and
// shown in capitals.

/** What a rule can say about a noun, as PUSH in ROCK IS PUSH. */
export const RULE_PROPERTIES = [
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
export type RuleProperty = (typeof RULE_PROPERTIES)[number];

/** The words that join nouns and properties into a sentence. */
export const JOINING_WORDS = ['is', 'and'] as const;

/** The moves of a turn: up, down, left, right and wait. */
export const MOVES = ['u', 'd', 'l', 'r', 'w'] as const;
export type Move = (typeof MOVES)[number];

/** A rule such as ROCK IS PUSH. `subject` is a noun, and `object` is a noun or a property. */
export interface Rule {
  subject: string;
  object: string;
}

export const formatRule = ({ subject, object }: Rule): string =>
  `${subject} is ${object}`.toUpperCase();
