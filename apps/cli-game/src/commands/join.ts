import type { CoopOptions } from '@void-gladiator/client';
import type { Command } from 'commander';
import { withPlayerOptions } from '../options/player-options.ts';
import { readDisplayOptions } from '../options/display-options.ts';
import { startGame } from '../terminal/start-game.ts';

export function addJoinCommand(program: Command): void {
  const command = withPlayerOptions(program.command('join').description('join a co-op game'))
    .argument(
      '[address]',
      "ADDRESS, ADDRESS:PORT or the link, as the host's lobby shows it; without it, you pick from the games nearby",
    )
    .option('--code <code>', "the code in the host's lobby; without it or a link, you are asked")
    .option('--spectate', 'watch, and take no place');
  command.action(
    async (address: string | undefined, options: CoopOptions & { spectate?: true }) => {
      const { spectate = false } = options;
      await startGame(readDisplayOptions(command), {
        type: 'coop',
        start: { type: 'join', address, spectate, options },
      });
    },
  );
}
