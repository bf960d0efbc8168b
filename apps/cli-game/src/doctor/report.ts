import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import type { RepeatTiming } from '@void-gladiator/persistence';
import { MIN_WINDOW, type Settings } from '@void-gladiator/protocol';
import { detectedColors, type Appearance } from '../arguments/display.ts';
import { heading, plain } from '../reports/table.ts';
import type { Saves } from '../saves.ts';

export type KeyboardPath = 'releases' | 'repeats' | 'unknown';

const TOPIC_WIDTH = 12;

const BETTER_TERMINALS = [
  'Key releases give exact movement. They come with the kitty',
  'keyboard protocol: kitty, Ghostty, foot, iTerm2, Alacritty,',
  'and WezTerm with enable_kitty_keyboard.',
];

const KEYBOARD: Record<KeyboardPath, string[]> = {
  releases: ['key releases are reported: movement is exact'],
  repeats: ['no key releases: a held key is inferred from its repeats', ...BETTER_TERMINALS],
  unknown: ['not tested: this is not a terminal', ...BETTER_TERMINALS],
};

export const describeRepeat = (timing: RepeatTiming | null): string =>
  timing === null
    ? 'not measured yet'
    : `after ${Math.round(timing.delayMs)} ms, then every ${Math.round(timing.intervalMs)} ms`;

function describeColors({ flags }: Appearance, stored: Settings): string[] {
  const detected = detectedColors();
  const colors = flags.colors ?? stored.colors;
  const source = flags.colors ? '--color' : 'the settings';
  return [
    colors === 'auto' ? `${detected} (detected)` : `${colors} (by ${source}; detected ${detected})`,
    'Change it in Settings, or with --color truecolor, 256, 16 or none.',
  ];
}

function describeWindow(): string {
  const { isTTY, columns, rows } = process.stdout;
  const needed = `the game needs ${MIN_WINDOW.columns} x ${MIN_WINDOW.rows}`;
  return `${isTTY ? `${columns} x ${rows}` : 'none'}; ${needed}`;
}

/** Tries a real write: permission bits say nothing of a full or read-only disk. */
function describeAccess(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return 'writable';
  } catch (error) {
    return `not writable (${(error as NodeJS.ErrnoException).code})`;
  }
}

export function doctorReport(appearance: Appearance, saves: Saves, path: KeyboardPath): string {
  const { folder, store } = saves;
  const settings = store.settings();
  const topics = {
    Colour: describeColors(appearance, settings),
    Glyphs: [
      appearance.flags.glyphs ?? settings.glyphs,
      'If frames or sprites look broken, try --ascii.',
    ],
    Window: [describeWindow()],
    Keyboard: KEYBOARD[path],
    'Key repeat': [describeRepeat(store.repeatTiming())],
    Data: [folder, `${describeAccess(folder)}; set VOID_GLADIATOR_HOME to use another folder`],
  };
  const nextLine = `\n${' '.repeat(TOPIC_WIDTH)}`;
  return Object.entries(topics)
    .map(([topic, lines]) => {
      const body = lines.map((line) => plain(line, appearance)).join(nextLine);
      return heading(topic.padEnd(TOPIC_WIDTH), appearance) + body;
    })
    .join('\n');
}
