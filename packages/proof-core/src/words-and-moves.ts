// The words that rules are made of, and the player's moves. Words are stored in lower case and
// shown in capitals.

/** The `rules` field of a pack. Version 2 adds NOT, HAS, OPEN, SHUT and TEXT. */
export type RulesVersion = 1 | 2;
export const NEWEST_RULES_VERSION = 2;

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
  'open',
  'shut',
] as const;
export type RuleProperty = (typeof RULE_PROPERTIES)[number];

/** The words that join nouns and properties into a sentence. */
export const JOINING_WORDS = ['is', 'and', 'has', 'not'] as const;

/** The noun for all words. No thing has this noun. */
export const TEXT_NOUN = 'text';

/** A pack with rules 1 lacks these words, and may use the names for nouns of its own. */
export const RULES_2_WORDS: readonly string[] = ['not', 'has', 'open', 'shut', TEXT_NOUN];

/** Leaves out the built-in words that this version of the rules does not have. */
export const wordsInVersion = <Word extends string>(
  words: readonly Word[],
  rules: RulesVersion,
): Word[] => words.filter((word) => rules >= 2 || !RULES_2_WORDS.includes(word));

/** The moves of a turn: up, down, left, right and wait. */
export const MOVES = ['u', 'd', 'l', 'r', 'w'] as const;
export type Move = (typeof MOVES)[number];

/** A rule such as ROCK IS PUSH. `subject` is a noun, and `object` is a noun or a property. */
export interface Rule {
  subject: string;
  verb: 'is' | 'has';
  object: string;
  /** NOT comes before the subject, so the rule is about every other noun's things. */
  isSubjectNegated: boolean;
  /** NOT comes before the object, so the rule cancels the one without it. */
  isObjectNegated: boolean;
}

export const listRuleWords = (rule: Rule): string[] => [
  ...(rule.isSubjectNegated ? ['not'] : []),
  rule.subject,
  rule.verb,
  ...(rule.isObjectNegated ? ['not'] : []),
  rule.object,
];

export const formatRule = (rule: Rule): string => listRuleWords(rule).join(' ').toUpperCase();
