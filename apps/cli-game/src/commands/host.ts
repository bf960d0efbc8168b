import type { CoopOptions } from '@void-gladiator/client';
import { DIFFICULTIES, LAST_WAVE } from '@void-gladiator/content';
import { tcpNetwork } from '@void-gladiator/network-lan/node';
import { MAX_PORT } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { withPlayerOptions } from '../options/player-options.ts';
import { readDisplayOptions } from '../options/display-options.ts';
import { idOption, parseSeed, integerParser } from '../options/parsers.ts';
import { startGame } from '../terminal/start-game.ts';

interface HostFlags extends CoopOptions {
  wave?: number;
  bind?: string;
  page: boolean;
}

export function addHostCommand(program: Command): void {
  const command = withPlayerOptions(program.command('host').description('host a co-op game'))
    .option('--port <n>', 'listen on this port; 0 is any free one', integerParser(0, MAX_PORT))
    .option('--bind <address>', "listen on this one of the computer's addresses, not on all")
    .option('--code <code>', 'what guests must give; without it, a random one')
    .option('--no-page', 'serve no page for guests in a browser; or set VOID_GLADIATOR_NO_PAGE=1')
    .addOption(idOption('--difficulty <id>', 'how hard it is', Object.keys(DIFFICULTIES)))
    .option('--seed <text>', 'the same seed gives the same waves', parseSeed)
    .option('--wave <n>', `start at this wave, 1 to ${LAST_WAVE}`, integerParser(1, LAST_WAVE));
  command.action(async ({ wave, bind, page, ...flags }: HostFlags) => {
    const options = { ...flags, firstWave: wave };
    await startGame(
      readDisplayOptions(command),
      { type: 'coop', start: { type: 'host', options } },
      {
        ...(bind !== undefined && { bindAddress: bind }),
        ...(!page && { network: tcpNetwork }),
      },
    );
  });
}
