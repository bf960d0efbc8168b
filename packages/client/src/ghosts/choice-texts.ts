// Compares runs by what a player chooses. Whether a run is practice is not a choice.
import { encodePool, getDailyDay } from '@void-gladiator/content';
import type { NewRunOptions } from '@void-gladiator/protocol';
import { toChoices, type SoloChoices } from '../runs/run-options.ts';

/** Choices by name, each as it is written on the command line. */
export type ChoiceTexts = Partial<Record<string, string>>;

/** The choices that were given, and no others. */
export function toChoiceTexts(choices: SoloChoices): ChoiceTexts {
  const { pool, ...others } = choices;
  const given = Object.entries({ ...others, practice: undefined, pool: pool && encodePool(pool) });
  return Object.fromEntries(
    given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}

/** Every choice behind these options, the defaults included. */
export function listChoiceTexts(options: NewRunOptions): ChoiceTexts {
  const { rank = 0, lockedCards = [] } = options;
  const texts = toChoiceTexts({ ...toChoices(options), rank, pool: lockedCards });
  return { ...texts, day: getDailyDay(options) ?? 'none' };
}

/** Returns a choice in `wanted` that these options do not have, with the value that they do have. */
export function findConflict(
  options: NewRunOptions,
  wanted: ChoiceTexts,
): { name: string; actual: string } | null {
  const actual = listChoiceTexts(options);
  const [name] = Object.entries(wanted).find(([each, text]) => actual[each] !== text) ?? [];
  return name === undefined ? null : { name, actual: actual[name] ?? 'none' };
}
