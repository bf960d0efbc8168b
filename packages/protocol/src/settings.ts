import type { Bindings } from './input.ts';

/** Every setting but the keys, with the values that it can take. The first is its default. */
export const SETTING_CHOICES = {
  autoFire: [true, false],
  arrows: ['aim', 'move'],
  mouse: [false, true],
  /** Without key releases, keep moving until another direction or the stop key is pressed. */
  glide: [false, true],
  /** A percentage of the normal speed. */
  gameSpeed: [100, 50, 60, 70, 80, 90],
  glyphs: ['unicode', 'ascii'],
  /** `auto` is whatever the terminal is detected to have. */
  colors: ['auto', 'truecolor', '256', '16', 'none'],
  palette: ['standard', 'colorblind'],
  motion: ['full', 'reduced'],
  effects: ['full', 'light'],
} as const;

export type SettingName = keyof typeof SETTING_CHOICES;
export const SETTING_NAMES = Object.keys(SETTING_CHOICES) as readonly SettingName[];

export type SettingValues = {
  readonly [Name in SettingName]: (typeof SETTING_CHOICES)[Name][number];
};

export interface Settings extends SettingValues {
  readonly bindings: Bindings;
}

/** Z and Q lie where W and A do on an AZERTY keyboard. */
export const DEFAULT_BINDINGS: Bindings = {
  up: ['w', 'z'],
  left: ['a', 'q'],
  down: ['s'],
  right: ['d'],
  dash: ['k', 'f'],
  special: ['j', 'e'],
  fire: ['space'],
  pause: ['p'],
  stop: ['x'],
  quit: ['q'],
};

export const DEFAULT_SETTINGS: Settings = {
  ...(Object.fromEntries(
    SETTING_NAMES.map((name) => [name, SETTING_CHOICES[name][0]]),
  ) as SettingValues),
  bindings: DEFAULT_BINDINGS,
};

/** The settings in force. A change applies at once, and is stored. */
export interface LiveSettings {
  current(): Settings;
  change(next: Settings): void;
}
