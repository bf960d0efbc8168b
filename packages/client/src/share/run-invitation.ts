// The command, or the link, that plays a run again.
import { decodePool, DEFAULT_RUN, encodePool } from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { formatOptions } from '../runs/format-choices.ts';
import { CHOICE_PARSERS, type ChoiceName } from '../runs/parse-choices.ts';
import { FIXED_BY_MODE } from '../runs/run-options.ts';

export type WrittenOption = readonly [name: ChoiceName, value: string];

const LONE_SURROGATE = /\p{Cs}/u;

/** The gladiator, difficulty and pool are always given, so that nothing rests on a default. */
function listOptions(options: RunOptions): WrittenOption[] {
  const { mode, firstWave, rank = 0 } = options;
  const texts = formatOptions(options);
  const names: (ChoiceName | false)[] =
    mode === 'daily'
      ? ['day']
      : [
          mode !== DEFAULT_RUN.mode && 'mode',
          'seed',
          'gladiator',
          'difficulty',
          rank > 0 && 'rank',
          firstWave > 1 && 'wave',
          'pool',
        ];
  return names
    .filter((name) => name !== false)
    .filter((name) => !findById(FIXED_BY_MODE, mode)?.choices.includes(name))
    .map((name) => [name, texts[name] ?? '']);
}

function isReadBack([name, text]: WrittenOption): boolean {
  const parsed = CHOICE_PARSERS[name](text);
  return parsed.ok && (name !== 'seed' || parsed.value === text) && !LONE_SURROGATE.test(text);
}

/** Returns `null` if they cannot be typed, as with a control character in an old run's seed. */
export function writeRunOptions(options: RunOptions): WrittenOption[] | null {
  const written = listOptions(options);
  const { lockedCards = [] } = options;
  const hasPoolCode = decodePool(encodePool(lockedCards))?.length === lockedCards.length;
  return hasPoolCode && written.every(isReadBack) ? written : null;
}

/**
 * Writes any text as one word of sh, bash, zsh or fish. A backslash goes outside the quotes, since fish
 * reads it as an escape inside them.
 */
export const quoteForShell = (text: string): string =>
  /^[\w.-]+$/.test(text) ? text : `'${text.replace(/['\\]/g, "'\\$&'")}'`;

/** A value that starts with a dash follows `=`, or it could be taken for a flag such as `--mute`. */
export function formatPlayCommand(options: readonly WrittenOption[]): string {
  const flags = options.map(
    ([name, value]) => `--${name}${value.startsWith('-') ? '=' : ' '}${quoteForShell(value)}`,
  );
  return ['void-gladiator play', ...flags].join(' ');
}

/** It also encodes the punctuation at which a chat would end a link, or that it would read as markup. */
const encodeForLink = (text: string): string =>
  encodeURIComponent(text).replace(
    /[!'()*._~]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );

export const formatLinkFragment = (options: readonly WrittenOption[]): string =>
  options.map(([name, value]) => `${name}=${encodeForLink(value)}`).join('&');
