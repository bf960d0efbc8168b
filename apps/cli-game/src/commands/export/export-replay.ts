import { existsSync, statSync } from 'node:fs';
import { generateWav } from '@void-gladiator/clips';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { DEFAULT_BINDINGS } from '@void-gladiator/protocol';
import { keyLabels } from '@void-gladiator/input';
import { createReplayFrame } from '@void-gladiator/menus';
import { createRunSource } from '@void-gladiator/replay';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { formatDuration } from '@void-gladiator/ui';
import type { AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import type { Command } from 'commander';
import type { DisplayOptions } from '../../options/display-options.ts';
import { CommandError, EXIT_CODES } from '../../errors-and-exit-codes.ts';
import { generateAsciicast } from './asciicast.ts';
import { findOtherFormatEnding, isWavName } from './other-formats.ts';
import { writeExport } from './write-export.ts';
import { readRunArgument } from '../../options/replay-argument.ts';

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
  colors: flags.colors ?? 'truecolor',
  glyphs: flags.glyphs ?? 'unicode',
  graphics: flags.graphics ?? 'glyphs',
  keys: keyLabels(DEFAULT_BINDINGS),
  palette: 'standard',
  motion: 'full',
  effects: 'full',
});

function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return false;
  const first = statSync(a, { bigint: true });
  const second = statSync(b, { bigint: true });
  return first.dev === second.dev && first.ino === second.ino;
}

/** Throws if `--out` names the replay that is read, or a format that is not written. */
export function rejectOutputName(command: Command, file: string | undefined, out: string): void {
  if (file !== undefined && isSameFile(file, out)) {
    throw new CommandError('--out names the replay itself.');
  }
  const ending = findOtherFormatEnding(out);
  if (ending === null) return;
  command.error(
    `error: export writes only asciicast and WAV, not ${ending}. Give --out a name that ends in .cast or .wav.`,
    { exitCode: EXIT_CODES.usage },
  );
}

/** Writes the replay, or else the latest run, as an asciicast or a WAV file. Returns what to tell the player. */
export async function exportReplay(
  file: string | undefined,
  options: ExportOptions,
  display: DisplayOptions,
): Promise<string> {
  const source = createRunSource(readRunArgument(file));
  const { out, from = 0 } = options;
  const to = Math.min(options.to ?? Infinity, source.length());
  if (from >= to) {
    throw new CommandError(
      `--from is past the end: the replay lasts ${formatDuration(source.length())}.`,
    );
  }
  const clip = { source, from, to, createFrame: createReplayFrame };
  await writeExport(
    isWavName(out)
      ? generateWav(clip, SOUNDS)
      : generateAsciicast(clip, displayFor(options, display)),
    out,
  );
  const end = Math.min(to, source.length());
  const cut = source.isComplete() || end < source.length() ? '' : ', where the replay is cut off';
  return `Wrote ${escapeControlCharacters(out)}: ${formatDuration(from)} to ${formatDuration(end)}${cut}.`;
}
