import { DEFAULT_BINDINGS } from './bindings.ts';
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

export type Choice = keyof typeof SETTING_CHOICES;
export const CHOICES = Object.keys(SETTING_CHOICES) as readonly Choice[];

export type Choices = { readonly [Name in Choice]: (typeof SETTING_CHOICES)[Name][number] };

export interface Settings extends Choices {
  readonly bindings: Bindings;
}

export const DEFAULT_SETTINGS: Settings = {
  ...(Object.fromEntries(CHOICES.map((name) => [name, SETTING_CHOICES[name][0]])) as Choices),
  bindings: DEFAULT_BINDINGS,
};

/** The settings in force. A change applies at once, and is stored. */
export interface LiveSettings {
  current(): Settings;
  change(next: Settings): void;
}
