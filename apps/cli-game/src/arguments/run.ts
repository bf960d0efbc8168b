import { DEFAULT_RUN, DIFFICULTIES, GLADIATORS, LAST_WAVE } from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import type { RunOrder } from '../game/run-keeper.ts';
import { idOption, parseSeed, wholeNumberBetween } from './values.ts';

const MODES: readonly RunOptions['mode'][] = ['campaign'];

interface RunFlags {
  mode?: RunOptions['mode'];
  seed?: string;
  gladiator?: string;
  difficulty?: string;
  wave?: number;
}

/** The options of every command that starts a run. */
export const withRunOptions = (command: Command): Command =>
  command
    .addOption(idOption('--mode <id>', 'what to play', MODES))
    .option('--seed <text>', 'the same seed gives the same waves', parseSeed)
    .addOption(idOption('--gladiator <id>', 'who fights', Object.keys(GLADIATORS)))
    .addOption(idOption('--difficulty <id>', 'how hard it is', Object.keys(DIFFICULTIES)))
    .option(
      '--wave <n>',
      `start at this wave, 1 to ${LAST_WAVE}; past 1 it is practice, and sets no record`,
      wholeNumberBetween(1, LAST_WAVE),
    );

export function runOrderOf(command: Command): RunOrder {
  const flags = command.opts<RunFlags>();
  return {
    mode: flags.mode ?? DEFAULT_RUN.mode,
    seed: flags.seed ?? null,
    difficulty: flags.difficulty ?? DEFAULT_RUN.difficulty,
    gladiators: flags.gladiator === undefined ? DEFAULT_RUN.gladiators : [flags.gladiator],
    firstWave: flags.wave ?? DEFAULT_RUN.firstWave,
  };
}
