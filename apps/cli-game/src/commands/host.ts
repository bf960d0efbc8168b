import type { CoopOptions } from '@void-gladiator/client';
import { DIFFICULTIES, LAST_WAVE } from '@void-gladiator/content';
import { MAX_PORT } from '@void-gladiator/protocol';
import type { Command } from 'commander';
import { withPlayerOptions } from '../options/player-options.ts';
import { readDisplayOptions } from '../options/display-options.ts';
import { idOption, parseSeed, integerParser } from '../options/parsers.ts';
import { startGame } from '../terminal/start-game.ts';

export function addHostCommand(program: Command): void {
  const command = withPlayerOptions(program.command('host').description('host a co-op game'))
    .option('--port <n>', 'listen on this port; 0 is any free one', integerParser(0, MAX_PORT))
    .option('--bind <address>', "listen on this one of the computer's addresses, not on all")
    .option('--code <code>', 'what guests must give; without it, a random one')
    .option('--no-page', 'serve no page for guests in a browser; or set VOID_GLADIATOR_NO_PAGE=1')
    .addOption(idOption('--difficulty <id>', 'how hard it is', Object.keys(DIFFICULTIES)))
    .option('--seed <text>', 'the same seed gives the same waves', parseSeed)
    .option('--wave <n>', `start at this wave, 1 to ${LAST_WAVE}`, integerParser(1, LAST_WAVE));
  command.action(
    async ({ wave, page, ...flags }: CoopOptions & { wave?: number; page: boolean }) => {
      const options = { ...flags, firstWave: wave, servesPage: page };
      await startGame(readDisplayOptions(command), {
        type: 'coop',
        start: { type: 'host', options },
      });
    },
  );
}
