import type { Command } from 'commander';
import { withEntrantOptions } from '../arguments/coop.ts';
import { appearanceOf } from '../arguments/display.ts';
import type { CoopFlags } from '../lan/order.ts';

export function addJoinCommand(program: Command): void {
  const command = withEntrantOptions(program.command('join').description('join a co-op game'))
    .argument('<address>', "ADDRESS or ADDRESS:PORT, as the host's lobby shows it")
    .option('--code <code>', "the code in the host's lobby; without it, you are asked")
    .option('--spectate', 'watch, and take no place');
  command.action(async (address: string, flags: CoopFlags & { spectate?: true }) => {
    const { startCoop } = await import('../lan/start.ts');
    const { spectate = false } = flags;
    startCoop(appearanceOf(command), { type: 'join', address, spectate, flags });
  });
}
