// The rules with the words that say them, for showing.
import type { Board } from '../board/board.ts';
import type { Token } from '../board/token.ts';
import { ruleCode } from './rulebook.ts';
import { sentencesOf } from './sentences.ts';

/** Each rule's code, with the words of every sentence that gives it. */
export type SpokenRules = Map<number, Set<Token>>;

const inReadingOrder = (a: Token, b: Token): number => a.cell - b.cell || a.name - b.name;

/** In the reading order of their sentences' verbs. */
export function spokenRules(board: Board): SpokenRules {
  const rules: SpokenRules = new Map();
  const sentences = (sentencesOf(board) ?? []).sort((a, b) => inReadingOrder(a.verb, b.verb));
  for (const { verb, subjects, objects, conjunctions } of sentences) {
    objects.sort(inReadingOrder);
    for (const subject of subjects.sort(inReadingOrder)) {
      for (const object of objects) {
        const code = ruleCode(subject.name, object.name);
        const words = rules.get(code) ?? new Set();
        const between = conjunctions.filter(
          ({ cell }) => cell > subject.cell && cell < object.cell,
        );
        for (const word of [subject, verb, ...between, object]) words.add(word);
        rules.set(code, words);
      }
    }
  }
  return rules;
}
