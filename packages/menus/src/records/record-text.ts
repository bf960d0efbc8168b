import { DIFFICULTIES, GLADIATORS, MODES, getDisplayName } from '@void-gladiator/content';

/** Each combination of these has its own best score. The ids come from a file, and may be unknown. */
export interface RecordCategory {
  mode: string;
  difficulty: string;
  gladiator: string;
  slowed: boolean;
}

/** The part of a stored run that says how it ended. */
export interface RunOutcome {
  outcome: string;
  killedBy: string | null;
  /** Whether the run was left here, and has a later result. */
  continuedLater: boolean;
}

function formatMarks(slowed: boolean, continued: boolean): string {
  const marks = [...(slowed ? ['slowed'] : []), ...(continued ? ['continued'] : [])];
  return marks.length > 0 ? ` (${marks.join(', ')})` : '';
}

/** The names to show for a record's mode, difficulty and gladiator. An unknown id is its own name. */
export const getCategoryNames = ({
  mode,
  difficulty,
  gladiator,
  slowed,
  continued = false,
}: RecordCategory & { continued?: boolean }): Omit<RecordCategory, 'slowed'> => ({
  mode: getDisplayName(MODES, mode) + formatMarks(slowed, continued),
  difficulty: getDisplayName(DIFFICULTIES, difficulty),
  gladiator: getDisplayName(GLADIATORS, gladiator),
});

/** How a run ended, such as `fell to a Hound`. */
export function formatOutcome({ outcome, killedBy, continuedLater }: RunOutcome): string {
  if (continuedLater) return `${outcome}, continued later`;
  if (killedBy === null) return outcome;
  return outcome === 'won' ? `won, then fell to ${killedBy}` : `fell to ${killedBy}`;
}
