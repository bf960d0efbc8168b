import {
  BOT_NAMES,
  comparesCards,
  PICK_STYLES,
  type BotName,
  type PickOptions,
} from '@void-gladiator/autopilot';
import { SCHOOLS } from '@void-gladiator/content';
import { MAX_PLAYERS } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { EXIT_CODES } from '../../errors-and-exit-codes.ts';
import { readDisplayOptions } from '../../options/display-options.ts';
import { readRunOptions, withRunOptions } from '../../options/run-options.ts';
import { idOption, integerParser } from '../../options/parsers.ts';
import { createBatchSeeds } from './seeds.ts';

const MAX_RUNS = 10_000;

interface SimulateFlags extends PickOptions {
  runs: number;
  bot: BotName;
  players: number;
  json?: true;
}

export function addSimulateCommand(program: Command): void {
  const command = withRunOptions(
    program
      .command('simulate')
      .description('let a bot play many runs, and report on them')
      .option('--runs <n>', `how many, 1 to ${MAX_RUNS}`, integerParser(1, MAX_RUNS), 20)
      .addOption(idOption('--bot <id>', 'who plays', BOT_NAMES).default('expert'))
      .addOption(idOption('--picks <id>', 'how it picks upgrades', PICK_STYLES).default('build'))
      .addOption(idOption('--school <id>', 'the school that it favours', Object.keys(SCHOOLS)))
      .option(
        '--players <n>',
        `how many bots fight together, 1 to ${MAX_PLAYERS}`,
        integerParser(1, MAX_PLAYERS),
        1,
      )
      .option('--json', 'print every run and the report as JSON'),
  );
  command.action(async ({ runs, bot, picks, school, players, json }: SimulateFlags) => {
    if (school && (picks === 'random' || !comparesCards(bot)))
      command.error('error: --school needs the intermediate or expert bot, and --picks build.', {
        exitCode: EXIT_CODES.usage,
      });
    const { simulateBatch } = await import('./simulate-batch.ts');
    const { formatSimulation } = await import('./report.ts');
    const { createProgressLine } = await import('./progress.ts');
    const { seed, ...order } = readRunOptions(command);
    const gladiators = Array.from({ length: players }, () => order.gladiators).flat();
    const options = { ...order, gladiators };
    const progress = createProgressLine(runs);
    const simulation = simulateBatch(
      { bot, picking: { picks, school }, options, seeds: createBatchSeeds(seed, runs) },
      progress.show,
    );
    progress.clear();
    console.log(
      json ? JSON.stringify(simulation) : formatSimulation(simulation, readDisplayOptions(command)),
    );
  });
}
