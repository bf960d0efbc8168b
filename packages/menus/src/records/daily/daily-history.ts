export interface PastTry {
  /** `YYYY-MM-DD`, in UTC. */
  day: string;
  score: number;
  wave: number;
  marks: readonly ('late' | 'slowed' | 'won')[];
}

/** What the Daily tab shows. */
export interface DailyHistory {
  today: string;
  /** Those of one day are in the order in which they were played. */
  tries: readonly PastTry[];
  /** In days. */
  streaks: { current: number; longest: number };
}

export const listTriesOn = ({ tries }: DailyHistory, day: string): PastTry[] =>
  tries.filter((each) => each.day === day);
