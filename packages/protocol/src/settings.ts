import type { KeyBindings } from './input.ts';

const VOLUME_PERCENTAGES = [100, 0, 10, 20, 30, 40, 50, 60, 70, 80, 90] as const;

/** The allowed values of every setting except the key bindings. The first value is the default. */
export const SETTING_CHOICES = {
  autoFire: [true, false],
  /** What the arrow keys do in a fight. */
  arrows: ['aim', 'move'],
  mouse: [false, true],
  /**
   * In a terminal that reports no key releases, keep moving until another direction or the stop key
   * is pressed.
   */
  glide: [false, true],
  /** The game's speed, as a percentage of normal. */
  gameSpeed: [100, 50, 60, 70, 80, 90],
  /** How the arena is drawn. `auto` uses pixels where they can be shown well. */
  graphics: ['auto', 'pixels', 'glyphs'],
  /** `auto` uses Unicode, unless the locale or the terminal rules it out. */
  glyphs: ['auto', 'ascii', 'unicode'],
  /** The colour depth. `auto` uses the depth that is detected for the terminal. */
  colors: ['auto', 'truecolor', '256', '16', 'none'],
  palette: ['standard', 'colorblind'],
  motion: ['full', 'reduced'],
  effects: ['full', 'light'],
  /** `auto` is on, unless the player is at another computer, as over SSH. */
  sound: ['auto', 'on', 'off'],
  effectsVolume: VOLUME_PERCENTAGES,
  musicVolume: VOLUME_PERCENTAGES,
  /** Opens every card, gladiator, trim and rank, whatever has been earned. */
  unlockAll: [false, true],
} as const;

export type SettingName = keyof typeof SETTING_CHOICES;
export const SETTING_NAMES = Object.keys(SETTING_CHOICES) as readonly SettingName[];

export type SettingValues = {
  readonly [Name in SettingName]: (typeof SETTING_CHOICES)[Name][number];
};

export interface Settings extends SettingValues {
  readonly bindings: KeyBindings;
}

/** The default keys. Z and Q also move, because AZERTY keyboards have them in place of W and A. */
export const DEFAULT_BINDINGS: KeyBindings = {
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

/** Reads and changes the current settings. A change takes effect at once, and is saved. */
export interface LiveSettings {
  current(): Settings;
  change(next: Settings): void;
}
