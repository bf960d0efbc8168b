import { DIFFICULTIES, LAST_WAVE } from '@void-gladiator/content';
import { LAST_PORT } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { withEntrantOptions } from '../arguments/coop.ts';
import { appearanceOf } from '../arguments/display.ts';
import { idOption, parseSeed, wholeNumberBetween } from '../arguments/values.ts';
import type { CoopFlags } from '../lan/order.ts';

export function addHostCommand(program: Command): void {
  const command = withEntrantOptions(program.command('host').description('host a co-op game'))
    .option(
      '--port <n>',
      'listen on this port; 0 is any free one',
      wholeNumberBetween(0, LAST_PORT),
    )
    .option('--bind <address>', "listen on this one of the computer's addresses, not on all")
    .option('--code <code>', 'what guests must give; without it, a random one')
    .addOption(idOption('--difficulty <id>', 'how hard it is', Object.keys(DIFFICULTIES)))
    .option('--seed <text>', 'the same seed gives the same waves', parseSeed)
    .option(
      '--wave <n>',
      `start at this wave, 1 to ${LAST_WAVE}`,
      wholeNumberBetween(1, LAST_WAVE),
    );
  command.action(async ({ wave, ...flags }: CoopFlags & { wave?: number }) => {
    const { startCoop } = await import('../lan/start.ts');
    startCoop(appearanceOf(command), { type: 'host', flags: { ...flags, firstWave: wave } });
  });
}
