// Writes a run's choices as the text that `parse-choices.ts` reads. Whether a run is practice is not a choice.
import { encodePool, getDailyDay } from '@void-gladiator/content';
import type { NewRunOptions } from '@void-gladiator/protocol';
import type { ChoiceName } from './parse-choices.ts';
import { toChoices, type SoloChoices } from './run-options.ts';

export type ChoiceTexts = Partial<Record<ChoiceName, string>>;

/** The choices that were given, and no others. */
export function formatChoices(choices: SoloChoices): ChoiceTexts {
  const { pool, ...others } = choices;
  const given = Object.entries({ ...others, practice: undefined, pool: pool && encodePool(pool) });
  return Object.fromEntries(
    given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}

/** Every choice behind these options, the defaults included. */
export function formatOptions(options: NewRunOptions): ChoiceTexts {
  const { rank = 0, lockedCards = [] } = options;
  const day = getDailyDay(options) ?? undefined;
  return formatChoices({ ...toChoices(options), rank, pool: lockedCards, day });
}
