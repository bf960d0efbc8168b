import { createWriteStream, existsSync, realpathSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { DEFAULT_BINDINGS } from '@void-gladiator/protocol';
import { keyLabels } from '@void-gladiator/input';
import { formatDuration } from '@void-gladiator/ui';
import type { Display } from '@void-gladiator/renderer-ansi';
import type { Appearance } from '../arguments/display.ts';
import { Failure } from '../exit.ts';
import { spellOut } from '../reports/spell-out.ts';
import { castLines } from './cast.ts';
import { loadReel } from './load.ts';

export interface ExportOptions {
  out: string;
  /** In frames. */
  from?: number;
  to?: number;
  size: { columns: number; rows: number };
}

/** A cast is played elsewhere, so neither this terminal nor the settings have a say. */
const displayFor = ({ size }: ExportOptions, { flags }: Appearance): Display => ({
  ...size,
  colors: flags.colors === undefined || flags.colors === 'auto' ? 'truecolor' : flags.colors,
  glyphs: flags.glyphs ?? 'unicode',
  keys: keyLabels(DEFAULT_BINDINGS),
  palette: 'standard',
  motion: 'full',
  effects: 'full',
});

/** Gives a line that says what was written. */
export async function exportCast(
  file: string,
  options: ExportOptions,
  appearance: Appearance,
): Promise<string> {
  const reel = loadReel(file);
  const { out, from = 0 } = options;
  const to = Math.min(options.to ?? Infinity, reel.length());
  if (from >= to) {
    throw new Failure(`--from is past the end: the replay lasts ${formatDuration(reel.length())}.`);
  }
  if (existsSync(out) && realpathSync(out) === realpathSync(file)) {
    throw new Failure('--out names the replay itself.');
  }
  const lines = castLines(reel, { from, to }, displayFor(options, appearance));
  await pipeline(lines, createWriteStream(out)).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new Failure(`cannot write ${spellOut(out)} (${error.code}).`) : error;
  });
  const end = Math.min(to, reel.length());
  const cut = reel.isWhole() || end < reel.length() ? '' : ', where the replay is cut off';
  return `Wrote ${spellOut(out)}: ${formatDuration(from)} to ${formatDuration(end)}${cut}.`;
}
