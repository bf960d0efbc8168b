import { createGetterById } from '../lookup.ts';
import type { SchoolId, SchoolKind } from '../types/school.ts';
import { blade } from './blade.ts';
import { crowd } from './crowd.ts';
import { flame } from './flame.ts';
import { shield } from './shield.ts';
import { storm } from './storm.ts';
import { wind } from './wind.ts';

export const SCHOOLS: Readonly<Record<SchoolId, SchoolKind>> = {
  storm,
  flame,
  blade,
  wind,
  shield,
  crowd,
};

export const getSchool = createGetterById('school', SCHOOLS);

export const SCHOOL_TIERS = {
  /** How many different cards of a school give its bonus, and how many its mastery. */
  bonus: 3,
  mastery: 9,
  /** Only the first schools to have enough cards are mastered. */
  maxMasteries: 2,
  /** A mastery also multiplies the damage that its school's cards deal by this. */
  masteryDamageScale: 2,
} as const;
