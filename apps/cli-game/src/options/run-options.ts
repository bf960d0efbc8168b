import {
  CHOICE_PARSERS,
  createSoloOptions,
  whyChoiceDoesNotFit,
  whyDayIsTooEarly,
  type SoloChoices,
} from '@void-gladiator/client';
import { DIFFICULTIES, GLADIATORS, LAST_WAVE, MAX_RANK, MODES } from '@void-gladiator/content';
import type { NewRunOptions } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { idOption, parseSeed, toArgumentParser } from './parsers.ts';

/** Adds the options of every command that starts a run. */
export const withRunOptions = (command: Command): Command =>
  command
    .addOption(idOption('--mode <id>', 'what to play', Object.keys(MODES)))
    .option(
      '--day <date>',
      'the Daily of this day (UTC), as YYYY-MM-DD',
      toArgumentParser(CHOICE_PARSERS.day),
    )
    .option('--seed <text>', 'the same seed gives the same waves', parseSeed)
    .addOption(idOption('--gladiator <id>', 'who fights', Object.keys(GLADIATORS)))
    .addOption(idOption('--difficulty <id>', 'how hard it is', Object.keys(DIFFICULTIES)))
    .option(
      '--wave <n>',
      `start at this wave, 1 to ${LAST_WAVE}; past 1 it is practice, and sets no record`,
      toArgumentParser(CHOICE_PARSERS.wave),
    )
    .option(
      '--rank <n>',
      `the rank, 0 to ${MAX_RANK}; to play one that is not yet open is practice`,
      toArgumentParser(CHOICE_PARSERS.rank),
    )
    .option(
      '--pool <code>',
      'the cards on offer: all, starter, or the code shown beside a seed',
      toArgumentParser(CHOICE_PARSERS.pool),
    );

export const toFlag = (name: string): string => `--${name}`;

/** Throws a usage error if there is a fault. */
export function rejectFault(command: Command, fault: string | null): void {
  if (fault !== null) command.error(`error: ${fault}`, { exitCode: EXIT_CODES.usage });
}

/** Throws a usage error if an option does not fit the mode, or the day has not come. */
export function readRunOptions(command: Command): NewRunOptions {
  const flags = command.opts<SoloChoices>();
  const now = new Date();
  rejectFault(command, whyChoiceDoesNotFit(flags, toFlag) ?? whyDayIsTooEarly(flags, now));
  return createSoloOptions(flags, now);
}
