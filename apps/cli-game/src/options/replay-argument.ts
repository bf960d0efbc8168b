// Loads the replay that a command was given. A file with nothing to watch is a `CommandError`.
import { loadLatestReplay, loadReplay } from '@void-gladiator/client';
import type { Store } from '@void-gladiator/persistence';
import { readUserFile } from '@void-gladiator/persistence/node';
import { ReplayError, type Replay, type ReplaySource } from '@void-gladiator/replay';
import { CommandError } from '../errors-and-exit-codes.ts';
import { escapeControlCharacters } from '../output/escape-text.ts';

function orCommandError<T>(load: () => T): T {
  try {
    return load();
  } catch (error) {
    throw error instanceof ReplayError
      ? new CommandError(escapeControlCharacters(error.message))
      : error;
  }
}

export const readReplayArgument = (file: string): Replay =>
  orCommandError(() => loadReplay((maxBytes) => readUserFile(file, maxBytes)));

export const readLatestReplay = (store: Store): ReplaySource =>
  orCommandError(() => loadLatestReplay(store));
