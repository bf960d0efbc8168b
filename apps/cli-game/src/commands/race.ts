// `play --ghost`: finds the ghost, and opens the screen that offers the race.
import { createServices, type SoloChoices } from '@void-gladiator/client';
import {
  createRaceScene,
  findBestGhost,
  findConflict,
  readGhostOptions,
  formatChoices,
} from '@void-gladiator/client/ghosts';
import type { RecordedRun } from '@void-gladiator/replay';
import { escapeControlCharacters } from '@void-gladiator/shared';
import type { Command } from 'commander';
import { CommandError } from '../errors-and-exit-codes.ts';
import { readDisplayOptions } from '../options/display-options.ts';
import { namesFile, readRunArgument } from '../options/replay-argument.ts';
import { readRunOptions, rejectFault, toFlag } from '../options/run-options.ts';
import { startGame } from '../terminal/start-game.ts';
import { createTerminalPlatform } from '../terminal/terminal-platform.ts';

/**
 * With a seed or the Daily, `best` is the best run with the given options. The mode and the first wave
 * default as in `play`, since other modes and starts do not give comparable scores.
 */
function readGhost(command: Command, argument: string, choices: SoloChoices): RecordedRun {
  const isBest = argument.trim().toLowerCase() === 'best' && !namesFile(argument);
  if (
    !isBest ||
    (choices.seed === undefined && choices.day === undefined && choices.mode !== 'daily')
  )
    return readRunArgument(argument);
  const { mode, seed, firstWave } = readRunOptions(command);
  const { store } = createServices(createTerminalPlatform());
  const best = findBestGhost(
    store,
    formatChoices({ ...choices, mode, seed: seed ?? undefined, wave: firstWave }),
  );
  if (best) return best;
  throw new CommandError(
    `no replay is kept of a run with the seed "${seed}" and these options. Play one first.`,
  );
}

export async function startRace(
  command: Command,
  argument: string,
  choices: SoloChoices,
): Promise<void> {
  const run = readGhost(command, argument, choices);
  const options = readGhostOptions(run, new Date());
  if (!options.ok) throw new CommandError(options.fault);
  const conflict = findConflict(options.value, formatChoices(choices));
  rejectFault(
    command,
    conflict &&
      `${toFlag(conflict.name)} differs from the ghost's, which is "${escapeControlCharacters(conflict.actual)}". A race has the ghost's options, so leave it out.`,
  );
  await startGame(readDisplayOptions(command), (services) => ({
    type: 'single',
    scene: createRaceScene(services, () => run),
  }));
}
