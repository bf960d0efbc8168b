// Which replays can be raced, and the options that the racer gets.
import { createDailyRunOptions, getDailyDay, UPGRADES } from '@void-gladiator/content';
import { listMissingContent, RULES_ID } from '@void-gladiator/game-core';
import type { NewRunOptions, RunOptions } from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import { abbreviate, escapeInvisible } from '@void-gladiator/shared';
import { toDay } from '@void-gladiator/ui';
import { whyStartIsImpossible } from '../replays/impossible-start.ts';
import { formatOptions } from '../runs/format-choices.ts';
import { accept, reject, type Parsed } from '../runs/parse-choices.ts';
import { createChosenOptions, toChoices } from '../runs/run-options.ts';
import { findConflict } from './find-conflict.ts';

const MAX_REASON_LENGTH = 200;

export const hasOtherRules = ({ sittings }: RecordedRun): boolean =>
  sittings.some(({ header }) => header.rulesId !== RULES_ID);

/** The reason may quote the file. */
const refuse = (reason: string): Parsed<never> =>
  reject(`This run cannot be raced: ${escapeInvisible(abbreviate(reason, MAX_REASON_LENGTH))}.`);

function listLackedContent(options: RunOptions): string[] {
  const cards = (options.lockedCards ?? []).filter((id) => !Object.hasOwn(UPGRADES, id));
  return [
    ...listMissingContent({ options, checkpoint: null }),
    ...cards.map((id) => `the card "${id}"`),
  ];
}

/** Rebuilds a run's options as the game makes them, so that the racer's replay verifies. */
export function readGhostOptions(run: RecordedRun, now: Date): Parsed<NewRunOptions> {
  const { options, checkpoint } = run.sittings[0].header.start;
  if (options.names || options.gladiators.length > 1) return refuse('it is a co-op match');
  if (options.mode === 'training') return refuse('it is Training, which has no score to beat');
  const lacked = listLackedContent(options);
  if (lacked.length > 0) return refuse(`this release lacks ${lacked.join(' and ')}`);
  if (run.sittings.some(({ header }) => findConflict(header.start.options, formatOptions(options))))
    return refuse('its sittings are from different runs');

  const day = getDailyDay(options);
  if (day !== null && day > toDay(now))
    return refuse(`it is the Daily of ${day}, and that day has not come`);
  const rebuilt =
    day === null
      ? createChosenOptions({ ...toChoices(options), practice: undefined })
      : createDailyRunOptions(day);
  // Under other rules, the same day may have had another gladiator.
  const isOlderDaily = day !== null && (hasOtherRules(run) || checkpoint?.migratedAt);
  const checked = isOlderDaily ? { ...options, gladiators: rebuilt.gladiators } : options;
  const impossible = whyStartIsImpossible({ options: checked, checkpoint: null });
  return impossible === null
    ? accept(rebuilt)
    : refuse(`the game never starts a run this way (${impossible})`);
}
