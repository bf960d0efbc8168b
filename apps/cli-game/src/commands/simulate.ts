import { SKILL_NAMES, type SkillName } from '@void-gladiator/autopilot';
import { MAX_PLAYERS } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { appearanceOf } from '../arguments/display.ts';
import { runOrderOf, withRunOptions } from '../arguments/run.ts';
import { idOption, wholeNumberBetween } from '../arguments/values.ts';
import { seedsFor } from '../simulation/seeds.ts';
import { interruptible } from '../interruptible.ts';

const MAX_RUNS = 10_000;

interface SimulateFlags {
  runs: number;
  bot: SkillName;
  players: number;
  json?: true;
}

export function addSimulateCommand(program: Command): void {
  const command = withRunOptions(
    program
      .command('simulate')
      .description('let a bot play many runs, and report on them')
      .option('--runs <n>', `how many, 1 to ${MAX_RUNS}`, wholeNumberBetween(1, MAX_RUNS), 20)
      .addOption(idOption('--bot <id>', 'who plays', SKILL_NAMES).default('expert'))
      .option(
        '--players <n>',
        `how many bots fight together, 1 to ${MAX_PLAYERS}`,
        wholeNumberBetween(1, MAX_PLAYERS),
        1,
      )
      .option('--json', 'print every run and the report as JSON'),
  );
  command.action(async ({ runs, bot, players, json }: SimulateFlags) => {
    const { simulate } = await interruptible(import('../simulation/simulation.ts'));
    const { simulationText } = await import('../reports/simulation.ts');
    const { createProgress } = await import('../reports/simulation-progress.ts');
    const { seed, ...order } = runOrderOf(command);
    const gladiators = Array.from({ length: players }, () => order.gladiators).flat();
    const options = { ...order, gladiators };
    const progress = createProgress(runs);
    const simulation = simulate({ bot, options, seeds: seedsFor(seed, runs) }, progress.show);
    progress.clear();
    console.log(
      json ? JSON.stringify(simulation) : simulationText(simulation, appearanceOf(command)),
    );
  });
}
