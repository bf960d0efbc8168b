import { SETTING_CHOICES, type SettingValues } from '@void-gladiator/protocol';
import type { ColorDepth, AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import type { Command } from 'commander';
import { detectColorDepth } from '../terminal/detection/color-depth.ts';
import { detectGlyphSet } from '../terminal/detection/glyph-set.ts';
import { idOption } from './parsers.ts';

const COLOR_DEPTHS: readonly ColorDepth[] = ['truecolor', '256', '16', 'none'];

type TextStyle = Pick<AnsiRenderSettings, 'colors' | 'glyphs'>;

/** The colours and glyphs to print with, from `--color` and `--ascii` or else as detected. */
export interface DisplayOptions extends TextStyle {
  /** Only the values that were given as flags. They override the stored settings for this launch. */
  flags: Partial<TextStyle & Pick<SettingValues, 'graphics' | 'sound'>>;
}

interface DisplayFlags {
  color?: ColorDepth;
  ascii?: true;
  graphics?: SettingValues['graphics'];
  mute?: true;
}

export function addDisplayOptions(program: Command): void {
  program
    .addOption(idOption('--color <depth>', 'use this colour depth for this launch', COLOR_DEPTHS))
    .option('--ascii', 'draw with ASCII characters only')
    .addOption(
      idOption(
        '--graphics <look>',
        'how to draw the arena for this launch',
        SETTING_CHOICES.graphics,
      ),
    )
    .option('--mute', 'start with the sound off');
}

/** A pipe or a file gets plain UTF-8, whatever the terminal can do. */
const detectStdoutStyle = (): TextStyle =>
  process.stdout.isTTY
    ? { colors: detectColorDepth().value, glyphs: detectGlyphSet().value }
    : { colors: 'none', glyphs: 'unicode' };

export function readDisplayOptions(command: Command): DisplayOptions {
  const { color, ascii, graphics, mute } = command.optsWithGlobals<DisplayFlags>();
  const style = { ...(color && { colors: color }), ...(ascii && { glyphs: 'ascii' as const }) };
  const flags = { ...style, ...(graphics && { graphics }), ...(mute && { sound: 'off' as const }) };
  return { ...detectStdoutStyle(), ...style, flags };
}
