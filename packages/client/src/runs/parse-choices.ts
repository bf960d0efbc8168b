// Reads a run's choices from text. The command line and links share these rules.
import {
  decodePool,
  DIFFICULTIES,
  GLADIATORS,
  LAST_WAVE,
  MAX_RANK,
  MODES,
} from '@void-gladiator/content';
import type { GameMode } from '@void-gladiator/protocol';
import { escapeControlCharacters, isCalendarDay } from '@void-gladiator/shared';
import { toDay } from '@void-gladiator/ui';
import {
  FIXED_BY_MODE,
  getChosenMode,
  MAX_SEED_LENGTH,
  normalizeSeed,
  type SoloChoices,
} from './run-options.ts';

/** `fault` is a sentence for the player. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; fault: string };
export type Parser<T> = (text: string) => Parsed<T>;

/** The choices that a player can write. Whether a run is practice follows from their career. */
export type WrittenChoices = Omit<SoloChoices, 'practice'>;
export type ChoiceName = keyof WrittenChoices;

export const accept = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const reject = (fault: string): Parsed<never> => ({ ok: false, fault });

/** Accepts one of a list of lower-case ids, in any letter case. */
export const createIdParser =
  <Id extends string>(ids: readonly Id[]): Parser<Id> =>
  (text) => {
    const typed = text.trim().toLowerCase();
    const id = ids.find((each) => each === typed);
    return id === undefined ? reject(`Choose from ${ids.join(', ')}.`) : accept(id);
  };

/** Accepts whole numbers from `min` to `max`. */
export const createIntegerParser =
  (min: number, max: number): Parser<number> =>
  (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    return value >= min && value <= max
      ? accept(value)
      : reject(`Give a whole number from ${min} to ${max}.`);
  };

function parseSeed(text: string): Parsed<string> {
  const seed = normalizeSeed(text);
  if (seed === null) return reject(`A seed has 1 to ${MAX_SEED_LENGTH} characters.`);
  // The seed is shown and stored, and must be the same when it is typed back.
  if (escapeControlCharacters(seed) !== seed) return reject('A seed has no control characters.');
  return accept(seed);
}

const FIRST_DAILY_DAY = '2000-01-01';

function parseDay(text: string): Parsed<string> {
  const day = text.trim();
  if (!isCalendarDay(day)) return reject('Give a real date, as YYYY-MM-DD.');
  return day < FIRST_DAILY_DAY
    ? reject(`The first Daily is that of ${FIRST_DAILY_DAY}.`)
    : accept(day);
}

/** Gives the ids of the cards that the pool leaves out. */
function parsePool(text: string): Parsed<string[]> {
  const lockedCards = decodePool(text.trim().toLowerCase());
  return lockedCards === null
    ? reject('Give all, starter, or the code that is shown beside a seed.')
    : accept(lockedCards);
}

export const CHOICE_PARSERS: { [Name in ChoiceName]: Parser<Required<WrittenChoices>[Name]> } = {
  seed: parseSeed,
  mode: createIdParser(Object.keys(MODES) as GameMode[]),
  day: parseDay,
  gladiator: createIdParser(Object.keys(GLADIATORS)),
  difficulty: createIdParser(Object.keys(DIFFICULTIES)),
  wave: createIntegerParser(1, LAST_WAVE),
  rank: createIntegerParser(0, MAX_RANK),
  pool: parsePool,
};

/** Writes a choice's name as the player gave it, such as `--seed`. */
type NameChoice = (name: string) => string;

/** Names a choice that the mode does not offer, or returns `null` if there is none. */
export function whyChoiceDoesNotFit(choices: SoloChoices, nameOf: NameChoice): string | null {
  const mode = getChosenMode(choices);
  if (choices.day !== undefined && mode !== 'daily')
    return `${nameOf('day')} does not fit ${MODES[mode].name}, since it chooses a Daily.`;
  const fixed = FIXED_BY_MODE[mode];
  const given = fixed?.choices.find((name) => choices[name] !== undefined);
  return fixed && given
    ? `${nameOf(given)} does not fit ${MODES[mode].name}, which ${fixed.why}.`
    : null;
}

/** Returns `null` unless the choices have a day that has not come. */
export const whyDayIsTooEarly = ({ day }: SoloChoices, now: Date): string | null =>
  day !== undefined && day > toDay(now)
    ? `The Daily of ${day} has not come yet. In UTC, today is ${toDay(now)}.`
    : null;

/** Returns `null` unless the choices have a pool and no seed. */
export const whyPoolIsUnused = ({ pool, seed }: SoloChoices, nameOf: NameChoice): string | null =>
  pool !== undefined && seed === undefined
    ? `${nameOf('pool')} needs ${nameOf('seed')}. A run without a seed has the cards of your career.`
    : null;
