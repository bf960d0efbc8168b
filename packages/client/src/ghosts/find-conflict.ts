import type { NewRunOptions } from '@void-gladiator/protocol';
import { formatOptions, type ChoiceTexts } from '../runs/format-choices.ts';
import type { ChoiceName } from '../runs/parse-choices.ts';

/** Returns a choice in `wanted` that these options do not have, with the value that they do have. */
export function findConflict(
  options: NewRunOptions,
  wanted: ChoiceTexts,
): { name: ChoiceName; actual: string } | null {
  const actual = formatOptions(options);
  const name = (Object.keys(wanted) as ChoiceName[]).find((each) => actual[each] !== wanted[each]);
  return name === undefined ? null : { name, actual: actual[name] ?? 'none' };
}
