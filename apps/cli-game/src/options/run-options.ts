import { createSoloOptions, FIXED_BY_MODE, type SoloChoices } from '@void-gladiator/client';
import {
  DEFAULT_RUN,
  DIFFICULTIES,
  GLADIATORS,
  LAST_WAVE,
  MAX_RANK,
  MODES,
} from '@void-gladiator/content';
import type { GameMode, NewRunOptions } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { idOption, parsePool, parseSeed, integerParser } from './parsers.ts';

/** Adds the options of every command that starts a run. */
export const withRunOptions = (command: Command): Command =>
  command
    .addOption(idOption('--mode <id>', 'what to play', Object.keys(MODES)))
    .option('--seed <text>', 'the same seed gives the same waves', parseSeed)
    .addOption(idOption('--gladiator <id>', 'who fights', Object.keys(GLADIATORS)))
    .addOption(idOption('--difficulty <id>', 'how hard it is', Object.keys(DIFFICULTIES)))
    .option(
      '--wave <n>',
      `start at this wave, 1 to ${LAST_WAVE}; past 1 it is practice, and sets no record`,
      integerParser(1, LAST_WAVE),
    )
    .option(
      '--rank <n>',
      `the rank, 0 to ${MAX_RANK}; to play one that is not yet open is practice`,
      integerParser(0, MAX_RANK),
    )
    .option(
      '--pool <code>',
      'the cards on offer: all, starter, or the code shown beside a seed',
      parsePool,
    );

function rejectFixedOptions(command: Command, mode: GameMode): void {
  const fixed = FIXED_BY_MODE[mode];
  const given = fixed?.choices.find((flag) => command.getOptionValueSource(flag) === 'cli');
  if (!fixed || !given) return;
  command.error(`error: --${given} does not fit ${MODES[mode].name}, which ${fixed.why}.`, {
    exitCode: EXIT_CODES.usage,
  });
}

/** Throws a usage error if an option does not fit the mode. */
export function readRunOptions(command: Command): NewRunOptions {
  const flags = command.opts<SoloChoices>();
  const { mode = DEFAULT_RUN.mode } = flags;
  rejectFixedOptions(command, mode);
  return createSoloOptions(flags, new Date());
}
