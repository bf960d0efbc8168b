import type { SettingValues } from '@void-gladiator/protocol';
import type { ColorDepth, AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import type { Command } from 'commander';
import { detectColorDepth } from '../terminal/color-depth.ts';
import { idOption } from './parsers.ts';

const COLOR_DEPTHS: readonly ColorDepth[] = ['truecolor', '256', '16', 'none'];

/** The colours and glyphs to print with, from `--color` and `--ascii` or else as detected. */
export interface DisplayOptions extends Pick<AnsiRenderSettings, 'colors' | 'glyphs'> {
  /** Only the values that were given as flags. They override the stored settings for this launch. */
  flags: Partial<SettingValues>;
}

export function addDisplayOptions(program: Command): void {
  program
    .addOption(idOption('--color <depth>', 'use this colour depth for this launch', COLOR_DEPTHS))
    .option('--ascii', 'draw with ASCII characters only');
}

export function readDisplayOptions(command: Command): DisplayOptions {
  const { color, ascii } = command.optsWithGlobals<{ color?: ColorDepth; ascii?: true }>();
  const flags = { ...(color && { colors: color }), ...(ascii && { glyphs: 'ascii' as const }) };
  return { colors: detectColorDepth(), glyphs: 'unicode', ...flags, flags };
}
