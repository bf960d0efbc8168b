import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Services } from '@void-gladiator/client';
import { type KeyRepeatTiming, MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import type { DisplayOptions } from '../../options/display-options.ts';
import { formatHeading, toSafeText } from '../../output/table.ts';
import { detectColorDepth } from '../../terminal/detection/color-depth.ts';
import {
  detectMultiplexer,
  type Detected,
  type Multiplexer,
} from '../../terminal/detection/environment.ts';
import { detectGlyphSet } from '../../terminal/detection/glyph-set.ts';
import { describeGraphics } from './describe-graphics.ts';
import { describeSound } from './describe-sound.ts';

/** Whether the terminal reports key releases, or held keys have to be inferred from repeats. */
export type KeyReleaseSupport = 'releases' | 'repeats' | 'unknown';

const TOPIC_WIDTH = 12;
/** One disk block. Some file systems can store a smaller file even when they are full. */
const PROBE_BYTES = 4096;

const BETTER_TERMINALS = [
  'Key releases give exact movement. They come with the kitty',
  'keyboard protocol: kitty, Ghostty, foot, iTerm2, Alacritty,',
  'and WezTerm with enable_kitty_keyboard.',
];

const KEYBOARD: Record<KeyReleaseSupport, string[]> = {
  releases: ['key releases are reported: movement is exact'],
  repeats: ['no key releases: a held key is inferred from its repeats', ...BETTER_TERMINALS],
  unknown: ['not tested: that needs a full-screen terminal', ...BETTER_TERMINALS],
};

const FOCUS_LIMITS: Record<Multiplexer, string[]> = {
  tmux: [
    'In tmux, leaving the window pauses a fight only with',
    '"set -g focus-events on" in ~/.tmux.conf. It is off by default.',
  ],
  'GNU screen': ['In GNU screen, leaving the window does not pause a fight.'],
};

export const formatRepeatTiming = (timing: KeyRepeatTiming | null): string =>
  timing === null
    ? 'not measured yet'
    : `after ${Math.round(timing.delayMs)} ms, then every ${Math.round(timing.intervalMs)} ms`;

/** Says which value of a setting is in use, and why. A flag overrides the stored setting. */
function describeChoice<Value extends string>(
  flag: Value | undefined,
  stored: Value | 'auto',
  { value, reason }: Detected<Value>,
): string[] {
  const chosen = flag ?? stored;
  if (chosen === 'auto') return [`${value}, because ${reason}`];
  return [
    `${chosen}, because it is chosen ${flag ? 'on the command line' : 'in Settings'}`,
    `Auto would give ${value}, because ${reason}.`,
  ];
}

function describeWindow(): string {
  const { isTTY, columns, rows } = process.stdout;
  const needed = `the game needs ${MIN_WINDOW_SIZE.columns} x ${MIN_WINDOW_SIZE.rows}`;
  return `${isTTY ? `${columns} x ${rows}` : 'none'}; ${needed}`;
}

/** Tries a real write: permission bits do not reveal a full or read-only disk. */
function describeAccess(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    const probe = mkdtempSync(join(folder, 'probe-'));
    try {
      writeFileSync(join(probe, 'file'), new Uint8Array(PROBE_BYTES));
    } finally {
      rmSync(probe, { recursive: true });
    }
    return 'writable';
  } catch (error) {
    return `not writable (${(error as NodeJS.ErrnoException).code})`;
  }
}

export function formatDoctorReport(
  display: DisplayOptions,
  services: Services,
  support: KeyReleaseSupport,
): string {
  const { platform, store } = services;
  const folder = platform.storage.displayName('');
  const settings = store.settings.load();
  const multiplexer = detectMultiplexer(process.env);
  const topics = {
    Colour: [
      ...describeChoice(display.flags.colors, settings.colors, detectColorDepth()),
      'Change it in Settings, or with --color truecolor, 256, 16 or none.',
    ],
    Glyphs: [
      ...describeChoice(display.flags.glyphs, settings.glyphs, detectGlyphSet()),
      'Change it in Settings. If frames look broken, try --ascii.',
    ],
    Graphics: describeGraphics(services.settings.current(), 'graphics' in display.flags),
    Window: [describeWindow(), ...(multiplexer ? FOCUS_LIMITS[multiplexer] : [])],
    Sound: describeSound(services),
    Keyboard: KEYBOARD[support],
    'Key repeat': [formatRepeatTiming(store.repeatTiming.load())],
    Data: [folder, `${describeAccess(folder)}; set VOID_GLADIATOR_HOME to use another folder`],
  };
  const nextLine = `\n${' '.repeat(TOPIC_WIDTH)}`;
  return Object.entries(topics)
    .map(([topic, lines]) => {
      const body = lines.map((line) => toSafeText(line, display)).join(nextLine);
      return formatHeading(topic.padEnd(TOPIC_WIDTH), display) + body;
    })
    .join('\n');
}
