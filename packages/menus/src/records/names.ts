import { DIFFICULTIES, GLADIATORS, MODES, nameIn } from '@void-gladiator/content';

/** What a best is kept for. These are stored ids, which this release may not know. */
export interface Contest {
  mode: string;
  difficulty: string;
  gladiator: string;
  slowed: boolean;
}

export interface Ending {
  outcome: string;
  killedBy: string | null;
}

/** An unknown id is shown as it is stored. */
export const contestNames = ({
  mode,
  difficulty,
  gladiator,
  slowed,
}: Contest): Omit<Contest, 'slowed'> => ({
  mode: nameIn(MODES, mode) + (slowed ? ' (slowed)' : ''),
  difficulty: nameIn(DIFFICULTIES, difficulty),
  gladiator: nameIn(GLADIATORS, gladiator),
});

export function endText({ outcome, killedBy }: Ending): string {
  if (killedBy === null) return outcome;
  return outcome === 'won' ? `won, then fell to ${killedBy}` : `fell to ${killedBy}`;
}
