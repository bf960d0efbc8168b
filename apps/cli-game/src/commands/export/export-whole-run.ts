// The formats that hold a whole run, under a player's name: a page and a `.vgr`.
import { createServices, loadPlayerName } from '@void-gladiator/client';
import { generatePage } from '@void-gladiator/clips';
import { createRunSource, generateRunFile } from '@void-gladiator/replay';
import { formatDuration } from '@void-gladiator/ui';
import type { RunArgument } from '../../options/replay-argument.ts';
import { loadReplayPlayer } from '../../terminal/load-replay-player.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';
import type { ExportOptions } from './options.ts';
import { writeExport } from './write-export.ts';

/** A file may be someone else's run, so it never gets this player's name unasked. */
const findPlayerName = ({ run, isFile }: RunArgument): string | null =>
  isFile ? run.player : loadPlayerName(createServices(createTerminalPlatform()).store);

/** Writes the run. Returns what the file holds, in words. */
export async function exportWholeRun(
  found: RunArgument,
  format: 'page' | 'replay',
  { out, name }: ExportOptions,
): Promise<string> {
  const run = { ...found.run, player: name ?? findPlayerName(found) };
  await writeExport(
    format === 'page' ? generatePage(run, await loadReplayPlayer()) : generateRunFile(run),
    out,
  );
  const source = createRunSource(run);
  const part = source.isComplete() ? 'the whole run' : 'the run until it is cut off';
  const player = run.player === null ? 'with no name' : `played by ${run.player}`;
  return `${part}, ${formatDuration(source.length())}, ${player}`;
}
