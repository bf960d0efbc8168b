import { BOT_NAMES, type BotName } from '@void-gladiator/autopilot';
import { MAX_PLAYERS } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';
import { readRunOptions, withRunOptions } from '../../options/run-options.ts';
import { idOption, integerParser } from '../../options/parsers.ts';
import { createBatchSeeds } from './seeds.ts';

const MAX_RUNS = 10_000;

interface SimulateFlags {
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
      .option(
        '--players <n>',
        `how many bots fight together, 1 to ${MAX_PLAYERS}`,
        integerParser(1, MAX_PLAYERS),
        1,
      )
      .option('--json', 'print every run and the report as JSON'),
  );
  command.action(async ({ runs, bot, players, json }: SimulateFlags) => {
    const { simulateBatch } = await import('./simulate-batch.ts');
    const { formatSimulation } = await import('./report.ts');
    const { createProgressLine } = await import('./progress.ts');
    const { seed, ...order } = readRunOptions(command);
    const gladiators = Array.from({ length: players }, () => order.gladiators).flat();
    const options = { ...order, gladiators };
    const progress = createProgressLine(runs);
    const simulation = simulateBatch(
      { bot, options, seeds: createBatchSeeds(seed, runs) },
      progress.show,
    );
    progress.clear();
    console.log(
      json ? JSON.stringify(simulation) : formatSimulation(simulation, readDisplayOptions(command)),
    );
  });
}
