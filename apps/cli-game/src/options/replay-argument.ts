// Loads the run that a command was given: a file, or the name of a stored run. A run with nothing to
// watch is a `CommandError`.
import { existsSync, statSync } from 'node:fs';
import {
  createServices,
  findRunByName,
  loadRunFile,
  loadStoredRun,
  type Services,
} from '@void-gladiator/client';
import { readUserFile } from '@void-gladiator/persistence/node';
import { ReplayError, type RecordedRun } from '@void-gladiator/replay';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { CommandError } from '../errors-and-exit-codes.ts';
import { createTerminalPlatform } from '../terminal/terminal-platform.ts';

export interface RunArgument {
  run: RecordedRun;
  /** Whether the argument was a file, and not a name. */
  isFile: boolean;
  /** The paths of the files that hold the run. */
  files: string[];
}

/** Anything else is taken for a path, without a look at the data folder. */
const POSSIBLE_NAME = /^\s*[\w-]+\s*$/;

export function orCommandError<T>(load: () => T): T {
  try {
    return load();
  } catch (error) {
    throw error instanceof ReplayError
      ? new CommandError(escapeControlCharacters(error.message))
      : error;
  }
}

/** A folder that happens to be called `best` does not hide the name. */
export const namesFile = (argument: string): boolean =>
  !POSSIBLE_NAME.test(argument) || (existsSync(argument) && !statSync(argument).isDirectory());

function readFile(path: string): RunArgument {
  const run = loadRunFile((maxBytes) => readUserFile(path, maxBytes));
  return { run, isFile: true, files: [path] };
}

const listFiles = ({ store, platform }: Services, runId?: string): string[] =>
  store.replays
    .list()
    .filter((file) => file.runId === runId)
    .map(({ path }) => platform.storage.displayName(path));

function readStoredRun(name: string): RunArgument {
  const services = createServices(createTerminalPlatform());
  const { store } = services;
  const key = findRunByName(store, name);
  if (key === null && existsSync(name)) return readFile(name);
  if (key === null)
    throw new ReplayError(
      `there is no file or run called ${name}. The replays command lists your runs.`,
    );
  const files = listFiles(services, key.runId);
  return { run: loadStoredRun(store, key.runId, key.result), isFile: false, files };
}

/** With no argument, it is the latest run, even if a file is called `last`. */
export const resolveRunArgument = (argument: string | undefined): RunArgument =>
  orCommandError(() =>
    argument !== undefined && namesFile(argument)
      ? readFile(argument)
      : readStoredRun(argument ?? 'last'),
  );

export const readRunArgument = (argument: string | undefined): RecordedRun =>
  resolveRunArgument(argument).run;

/** The path of the latest run's last sitting. */
export function findLatestReplayPath(): string | undefined {
  const services = createServices(createTerminalPlatform());
  const key = orCommandError(() => findRunByName(services.store, 'last'));
  return listFiles(services, key?.runId).at(-1);
}
