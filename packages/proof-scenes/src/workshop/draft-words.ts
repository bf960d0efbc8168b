// What a draft's words ask of the pack that holds it.
import { listRuleWords, wordsInVersion, type Level, type Pack } from '@void-gladiator/proof-core';
import type { Draft } from './draft.ts';

const listClaimWords = ({ mustForm, mustBreak }: Draft | Level): string[] =>
  [...mustForm, ...mustBreak].flatMap(listRuleWords);

/** The oldest rules that have all of the draft's words, so that as many releases as can open it. */
export function rulesNeededBy(draft: Draft): 1 | 2 {
  const pieces = draft.rows.flat().flatMap((cell) => (cell === 'block' ? [] : cell));
  const words = [...pieces.map(({ name }) => name), ...listClaimWords(draft)];
  return wordsInVersion(words, 1).length === words.length ? 1 : 2;
}

/** A noun of the pack's own whose name is a built-in word in rules 2. */
export const findNounTakenByRules2 = ({ nouns }: Pack): string | undefined =>
  [...nouns.keys()].find((noun) => wordsInVersion([noun], 1).length === 0);

/**
 * Why a level cannot become a draft, or `null` if it can. A draft has built-in words only, so a
 * pack's own noun OPEN would otherwise turn into the property.
 */
export function explainWhyNotEditable(pack: Pack, level: Level): string | null {
  const own = new Set([...pack.nouns.keys(), ...pack.language.properties.map(({ name }) => name)]);
  const used = [...level.pieces.map(({ name }) => name), ...listClaimWords(level)];
  const word = used.find((name) => own.has(name));
  if (word === undefined) return null;
  return `"${level.title}" uses its pack's own word ${word.toUpperCase()}, which the Workshop lacks.`;
}
