import type { MatchResult } from '@void-gladiator/protocol';
import { hashJson } from '@void-gladiator/shared';

/** A schema reorders an object's keys, so the host and a guest would hash it differently. */
const sortedEntries = (object: object): unknown[] =>
  Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));

/** An id that everyone in a match works out alike, from how it started and how it ended. */
export const getMatchId = ({
  options,
  summary,
}: Pick<MatchResult, 'options' | 'summary'>): string =>
  hashJson([sortedEntries(options), sortedEntries(summary)]);
