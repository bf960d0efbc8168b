import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';

export function addLeaderboardCommand(program: Command): void {
  const command = program
    .command('leaderboard')
    .description('verify the replays in a folder, and rank those of the same day or seed')
    .argument('<folder>', 'a folder of .vgr files, such as one that friends share')
    .option('--json', 'print the tables as JSON');
  command.action(async (folder: string, { json }: { json?: true }) => {
    const { printLeaderboard } = await import('./report.ts');
    printLeaderboard(folder, json ? 'json' : 'text', readDisplayOptions(command));
  });
}
