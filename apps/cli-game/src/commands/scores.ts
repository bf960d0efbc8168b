import type { Command } from 'commander';
import { appearanceOf } from '../arguments/display.ts';

export function addScoresCommand(program: Command): void {
  const command = program
    .command('scores')
    .description('list the best results and the latest runs')
    .option('--json', 'print them as JSON');
  command.action(async ({ json }: { json?: true }) => {
    const { openSaves } = await import('../saves.ts');
    const { scoresJson, scoresText } = await import('../reports/scores.ts');
    const saves = openSaves();
    const records = saves.store.records();
    console.log(json ? scoresJson(records) : scoresText(records, appearanceOf(command)));
    saves.printNotices();
  });
}
