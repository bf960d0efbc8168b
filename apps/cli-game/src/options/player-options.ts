import { GLADIATORS } from '@void-gladiator/content';
import { MAX_PLAYER_NAME_LENGTH } from '@void-gladiator/protocol';
import { countCodePoints, escapeControlCharacters } from '@void-gladiator/shared';
import { InvalidArgumentError, type Command } from 'commander';
import { idOption } from './parsers.ts';

export function parseName(text: string): string {
  const name = text.trim().normalize();
  if (
    name === '' ||
    countCodePoints(name) > MAX_PLAYER_NAME_LENGTH ||
    escapeControlCharacters(name) !== name
  ) {
    throw new InvalidArgumentError(`A name has 1 to ${MAX_PLAYER_NAME_LENGTH} plain characters.`);
  }
  return name;
}

/** Adds `--name` and `--gladiator`, which `host` and `join` share. */
export const withPlayerOptions = (command: Command): Command =>
  command
    .option('--name <text>', 'what the others see you as', parseName)
    .addOption(idOption('--gladiator <id>', 'who you fight as', Object.keys(GLADIATORS)));
