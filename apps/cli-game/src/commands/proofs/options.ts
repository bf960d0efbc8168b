import { InvalidArgumentError, Option, type Command } from 'commander';
import { integerParser } from '../../options/parsers.ts';

const MAX_STATES = 20_000_000;
const MAX_SECONDS = 86_400;

export const PACK_HELP = 'a pack file, a share code, the id of a world, or - for stdin';

export const TRUST_HELP =
  'run the pack, if it is a .cjs, .mjs or .js file; it can do all that you can';

/** What names a pack on the command line. */
export interface PackArgument {
  text: string;
  /** `--trust` was given. */
  isTrusted: boolean;
}

/** A pasted share code that contains spaces arrives as several arguments. */
export const toPackArgument = (words: readonly string[], command: Command): PackArgument => ({
  text: words.join(' '),
  isTrusted: command.optsWithGlobals<{ trust?: true }>().trust === true,
});

export const levelOption = (): Option => new Option('--level <id>', 'this level alone');

export const limitOption = (): Option =>
  new Option(
    '--limit <states>',
    `give up a search after this many states, 1 to ${MAX_STATES}`,
  ).argParser(integerParser(1, MAX_STATES));

export function parseSeconds(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number above 0 and up to ${MAX_SECONDS}, such as 2.5.`);
}

/** Returns the moves as lower-case letters, with no spaces. */
export function parseMoves(text: string): string {
  const letters = text.replace(/\s/g, '').toLowerCase();
  const invalid = letters.search(/[^udlrw]/);
  if (invalid < 0) return letters;
  throw new InvalidArgumentError(`Move ${invalid + 1} is not one of u, d, l, r and w (wait).`);
}
