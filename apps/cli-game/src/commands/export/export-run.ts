import { existsSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { CommandError } from '../../errors-and-exit-codes.ts';
import type { DisplayOptions } from '../../options/display-options.ts';
import { resolveRunArgument } from '../../options/replay-argument.ts';
import { exportClip } from './export-clip.ts';
import { exportWholeRun } from './export-whole-run.ts';
import { chooseFormat } from './formats.ts';
import type { ExportOptions } from './options.ts';

/**
 * An export keeps nothing from frame to frame, but V8 would let its garbage grow to several times
 * the replay's size before collecting it. See docs/performance.md for the memory that this saves.
 */
function collectGarbageSooner(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
}

function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return false;
  const first = statSync(a, { bigint: true });
  const second = statSync(b, { bigint: true });
  return first.dev === second.dev && first.ino === second.ino;
}

/** Writes the run, or else the latest, in the format that `--out` names. Returns what to tell the player. */
export async function exportRun(
  argument: string | undefined,
  options: ExportOptions,
  display: DisplayOptions,
): Promise<string> {
  collectGarbageSooner();
  const found = resolveRunArgument(argument);
  if (found.files.some((file) => isSameFile(file, options.out)))
    throw new CommandError('--out names the replay itself.');
  const format = chooseFormat(options.out);
  const isReplacing = existsSync(options.out) && statSync(options.out).isFile();
  const contents =
    format === 'page' || format === 'replay'
      ? await exportWholeRun(found, format, options)
      : await exportClip(found.run, format, options, display);
  // Any unknown ending gives an asciicast, so a slip such as `.gfi` must be easy to notice.
  const kind = format === 'asciicast' ? ' as an asciicast' : '';
  const replaced = isReplacing ? ' It replaced an earlier file.' : '';
  return escapeControlCharacters(`Wrote ${options.out}${kind}: ${contents}.${replaced}`);
}
