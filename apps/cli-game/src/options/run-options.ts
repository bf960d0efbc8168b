import {
  createDailyRunOptions,
  DEFAULT_RUN,
  DIFFICULTIES,
  GLADIATORS,
  LAST_WAVE,
  MODES,
} from '@void-gladiator/content';
import type { GameMode, NewRunOptions } from '@void-gladiator/protocol';
import { formatDate } from '@void-gladiator/ui';
import type { Command } from 'commander';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { idOption, parseSeed, integerParser } from './parsers.ts';

interface RunFlags {
  mode?: GameMode;
  seed?: string;
  gladiator?: string;
  difficulty?: string;
  wave?: number;
}

/** The flags that cannot be used with a mode, and the reason to give. */
const FIXED_BY_MODE: Partial<Record<GameMode, { flags: (keyof RunFlags)[]; why: string }>> = {
  daily: { flags: ['seed', 'gladiator', 'difficulty', 'wave'], why: 'is the same for everyone' },
  blitz: { flags: ['wave'], why: 'always starts at its first wave' },
  training: { flags: ['wave'], why: 'always starts at its first lesson' },
};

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
    );

function rejectFixedOptions(command: Command, mode: GameMode): void {
  const fixed = FIXED_BY_MODE[mode];
  const given = fixed?.flags.find((flag) => command.getOptionValueSource(flag) === 'cli');
  if (!fixed || !given) return;
  command.error(`error: --${given} does not fit ${MODES[mode].name}, which ${fixed.why}.`, {
    exitCode: EXIT_CODES.usage,
  });
}

/** Throws a usage error if an option does not fit the mode. */
export function readRunOptions(command: Command): NewRunOptions {
  const flags = command.opts<RunFlags>();
  const { mode = DEFAULT_RUN.mode } = flags;
  rejectFixedOptions(command, mode);
  if (mode === 'daily') return createDailyRunOptions(formatDate(new Date().toISOString()));
  return {
    mode,
    seed: flags.seed ?? null,
    difficulty: flags.difficulty ?? DEFAULT_RUN.difficulty,
    gladiators: flags.gladiator === undefined ? DEFAULT_RUN.gladiators : [flags.gladiator],
    firstWave: flags.wave ?? DEFAULT_RUN.firstWave,
  };
}
