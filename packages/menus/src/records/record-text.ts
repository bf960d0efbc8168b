import {
  DIFFICULTIES,
  GLADIATORS,
  MODES,
  getDisplayName,
  getRankNumeral,
} from '@void-gladiator/content';

/** Each combination of these has its own best score. The ids come from a file, and may be unknown. */
export interface RecordCategory {
  mode: string;
  difficulty: string;
  gladiator: string;
  slowed: boolean;
  /** 0 or absent for a run without a rank. */
  rank?: number;
  /** Whether the run is from before schools and coins. */
  earlierRules?: boolean;
}

/** The part of a stored run that says how it ended. */
export interface RunOutcome {
  outcome: string;
  killedBy: string | null;
  /** Whether the run was left here, and has a later result. */
  continuedLater: boolean;
}

type MarkedRecord = RecordCategory & { continued?: boolean };

export const listRecordMarks = ({ earlierRules, slowed, continued }: MarkedRecord): string[] => [
  ...(earlierRules ? ['old rules'] : []),
  ...(slowed ? ['slowed'] : []),
  ...(continued ? ['continued'] : []),
];

/** Orders by score, with the bests under earlier rules after all the others. */
export const compareBests = (
  a: RecordCategory & { score: number },
  b: RecordCategory & { score: number },
): number => Number(a.earlierRules ?? false) - Number(b.earlierRules ?? false) || b.score - a.score;

/** The names to show for a record's mode and rank, difficulty and gladiator. An unknown id is its own name. */
export function getCategoryNames(
  record: MarkedRecord,
): Record<'mode' | 'difficulty' | 'gladiator', string> {
  const { mode, difficulty, gladiator, rank = 0 } = record;
  const marks = listRecordMarks(record);
  return {
    mode:
      getDisplayName(MODES, mode) +
      (rank > 0 ? ` ${getRankNumeral(rank)}` : '') +
      (marks.length > 0 ? ` (${marks.join(', ')})` : ''),
    difficulty: getDisplayName(DIFFICULTIES, difficulty),
    gladiator: getDisplayName(GLADIATORS, gladiator),
  };
}

/** How a run ended, such as `fell to a Hound`. */
export function formatOutcome({ outcome, killedBy, continuedLater }: RunOutcome): string {
  if (continuedLater) return `${outcome}, continued later`;
  if (killedBy === null) return outcome;
  return outcome === 'won' ? `won, then fell to ${killedBy}` : `fell to ${killedBy}`;
}
