// A rule packed into one number (its "code"). The subject's name index is in the high bits. The
// low 15 bits hold the object's name index and three flags.
import type { Rule } from '../words-and-moves.ts';

const SUBJECT_SHIFT = 15;
const OBJECT_MASK = 0xfff;

export const OBJECT_NEGATED = 1 << 12;
export const SUBJECT_NEGATED = 1 << 13;
export const VERB_IS_HAS = 1 << 14;

/** A rule's code is `subjectBits(…) | objectBits(…)`, with `VERB_IS_HAS` for HAS. */
export const subjectBits = (name: number, isNegated: boolean): number =>
  (name << SUBJECT_SHIFT) | (isNegated ? SUBJECT_NEGATED : 0);
export const objectBits = (name: number, isNegated: boolean): number =>
  name | (isNegated ? OBJECT_NEGATED : 0);

export const decodeSubject = (code: number): number => code >> SUBJECT_SHIFT;
export const decodeObject = (code: number): number => code & OBJECT_MASK;

/** The same rule, about this one noun. */
export const withSubject = (code: number, noun: number): number =>
  subjectBits(noun, false) | (code & (OBJECT_MASK | OBJECT_NEGATED | VERB_IS_HAS));

/** A name that is not in `names` gives a negative code, which no rule on the board has. */
export const encodeRule = (names: readonly string[], rule: Rule): number =>
  subjectBits(names.indexOf(rule.subject), rule.isSubjectNegated) |
  objectBits(names.indexOf(rule.object), rule.isObjectNegated) |
  (rule.verb === 'has' ? VERB_IS_HAS : 0);

export const decodeRule = (names: readonly string[], code: number): Rule => ({
  subject: names[decodeSubject(code)] ?? '',
  verb: (code & VERB_IS_HAS) === 0 ? 'is' : 'has',
  object: names[decodeObject(code)] ?? '',
  isSubjectNegated: (code & SUBJECT_NEGATED) !== 0,
  isObjectNegated: (code & OBJECT_NEGATED) !== 0,
});
