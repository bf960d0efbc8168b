import { createWriteStream, existsSync, realpathSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { DEFAULT_BINDINGS } from '@void-gladiator/protocol';
import { keyLabels } from '@void-gladiator/input';
import { formatDuration } from '@void-gladiator/ui';
import type { AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import { createReplaySource } from '@void-gladiator/replay';
import type { DisplayOptions } from '../../options/display-options.ts';
import { CommandError } from '../../errors-and-exit-codes.ts';
import { escapeControlCharacters } from '../../output/escape-text.ts';
import { generateAsciicast } from './asciicast.ts';
import { readReplayArgument } from '../../options/replay-argument.ts';

export interface ExportOptions {
  out: string;
  /** `from` and `to` are frame indexes. */
  from?: number;
  to?: number;
  size: { columns: number; rows: number };
}

/** A recording is played on another terminal, so it ignores this one and the stored settings. */
const displayFor = ({ size }: ExportOptions, { flags }: DisplayOptions): AnsiRenderSettings => ({
  ...size,
  colors: flags.colors === undefined || flags.colors === 'auto' ? 'truecolor' : flags.colors,
  glyphs: flags.glyphs ?? 'unicode',
  keys: keyLabels(DEFAULT_BINDINGS),
  palette: 'standard',
  motion: 'full',
  effects: 'full',
});

/** Writes the replay as an asciicast file. Returns a message that says what was written. */
export async function exportReplay(
  file: string,
  options: ExportOptions,
  display: DisplayOptions,
): Promise<string> {
  const source = createReplaySource(readReplayArgument(file));
  const { out, from = 0 } = options;
  const to = Math.min(options.to ?? Infinity, source.length());
  if (from >= to) {
    throw new CommandError(
      `--from is past the end: the replay lasts ${formatDuration(source.length())}.`,
    );
  }
  if (existsSync(out) && realpathSync(out) === realpathSync(file)) {
    throw new CommandError('--out names the replay itself.');
  }
  const lines = generateAsciicast(source, { from, to }, displayFor(options, display));
  await pipeline(lines, createWriteStream(out)).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall
      ? new CommandError(`cannot write ${escapeControlCharacters(out)} (${error.code}).`)
      : error;
  });
  const end = Math.min(to, source.length());
  const cut = source.isComplete() || end < source.length() ? '' : ', where the replay is cut off';
  return `Wrote ${escapeControlCharacters(out)}: ${formatDuration(from)} to ${formatDuration(end)}${cut}.`;
}
