import type { SettingValues } from '@void-gladiator/protocol';
import type { ColorDepth, Display } from '@void-gladiator/renderer-ansi';
import type { Command } from 'commander';
import { idOption } from './values.ts';

const COLOR_DEPTHS: readonly ColorDepth[] = ['truecolor', '256', '16', 'none'];

/** How to draw, as the flags and the terminal decide it. */
export interface Appearance extends Pick<Display, 'colors' | 'glyphs'> {
  /** What the flags alone asked for. It overrides the stored settings for this launch. */
  flags: Partial<SettingValues>;
}

export function addDisplayOptions(program: Command): void {
  program
    .addOption(idOption('--color <depth>', 'use this colour depth for this launch', COLOR_DEPTHS))
    .option('--ascii', 'draw with ASCII characters only');
}

export function detectedColors(): ColorDepth {
  const bits = process.stdout.isTTY ? process.stdout.getColorDepth() : 1;
  if (bits >= 24) return 'truecolor';
  if (bits >= 8) return '256';
  return bits >= 4 ? '16' : 'none';
}

export function appearanceOf(command: Command): Appearance {
  const { color, ascii } = command.optsWithGlobals<{ color?: ColorDepth; ascii?: true }>();
  const flags = { ...(color && { colors: color }), ...(ascii && { glyphs: 'ascii' as const }) };
  return { colors: detectedColors(), glyphs: 'unicode', ...flags, flags };
}
