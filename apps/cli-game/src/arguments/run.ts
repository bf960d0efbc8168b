import {
  dailyRun,
  DEFAULT_RUN,
  DIFFICULTIES,
  GLADIATORS,
  LAST_WAVE,
  MODES,
} from '@void-gladiator/content';
import type { GameMode } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { EXIT } from '../exit.ts';
import type { RunOrder } from '../game/run-keeper.ts';
import { today } from '../today.ts';
import { idOption, parseSeed, wholeNumberBetween } from './values.ts';

interface RunFlags {
  mode?: GameMode;
  seed?: string;
  gladiator?: string;
  difficulty?: string;
  wave?: number;
}

/** The options that a mode decides for itself. */
const FIXED: Partial<Record<GameMode, { flags: (keyof RunFlags)[]; why: string }>> = {
  daily: { flags: ['seed', 'gladiator', 'difficulty', 'wave'], why: 'is the same for everyone' },
  blitz: { flags: ['wave'], why: 'always starts at its first wave' },
  training: { flags: ['wave'], why: 'always starts at its first lesson' },
};

/** The options of every command that starts a run. */
export const withRunOptions = (command: Command): Command =>
  command
    .addOption(idOption('--mode <id>', 'what to play', Object.keys(MODES)))
    .option('--seed <text>', 'the same seed gives the same waves', parseSeed)
    .addOption(idOption('--gladiator <id>', 'who fights', Object.keys(GLADIATORS)))
    .addOption(idOption('--difficulty <id>', 'how hard it is', Object.keys(DIFFICULTIES)))
    .option(
      '--wave <n>',
      `start at this wave, 1 to ${LAST_WAVE}; past 1 it is practice, and sets no record`,
      wholeNumberBetween(1, LAST_WAVE),
    );

function refuseMisfits(command: Command, mode: GameMode): void {
  const fixed = FIXED[mode];
  const misfit = fixed?.flags.find((flag) => command.getOptionValueSource(flag) === 'cli');
  if (!fixed || !misfit) return;
  command.error(`error: --${misfit} does not fit ${MODES[mode].name}, which ${fixed.why}.`, {
    exitCode: EXIT.usage,
  });
}

/** Throws a usage error if an option does not fit the mode. */
export function runOrderOf(command: Command): RunOrder {
  const flags = command.opts<RunFlags>();
  const { mode = DEFAULT_RUN.mode } = flags;
  refuseMisfits(command, mode);
  if (mode === 'daily') return dailyRun(today());
  return {
    mode,
    seed: flags.seed ?? null,
    difficulty: flags.difficulty ?? DEFAULT_RUN.difficulty,
    gladiators: flags.gladiator === undefined ? DEFAULT_RUN.gladiators : [flags.gladiator],
    firstWave: flags.wave ?? DEFAULT_RUN.firstWave,
  };
}
