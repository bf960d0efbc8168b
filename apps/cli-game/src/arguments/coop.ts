import { GLADIATORS } from '@void-gladiator/content';
import { MAX_NAME_LENGTH } from '@void-gladiator/protocol';
import { InvalidArgumentError, type Command } from 'commander';
import { spellOut } from '../reports/spell-out.ts';
import { idOption } from './values.ts';

function parseName(text: string): string {
  const name = text.trim().normalize();
  if (name === '' || [...name].length > MAX_NAME_LENGTH || spellOut(name) !== name) {
    throw new InvalidArgumentError(`A name has 1 to ${MAX_NAME_LENGTH} plain characters.`);
  }
  return name;
}

/** The options of both `host` and `join`. */
export const withEntrantOptions = (command: Command): Command =>
  command
    .option('--name <text>', 'what the others see you as', parseName)
    .addOption(idOption('--gladiator <id>', 'who you fight as', Object.keys(GLADIATORS)));
