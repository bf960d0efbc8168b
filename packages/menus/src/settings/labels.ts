import type { SettingName, SettingValues, BindableControl } from '@void-gladiator/protocol';
import { capitalize } from '@void-gladiator/shared';

interface Label {
  label: string;
  description: string;
}

/** The name and description of each setting, as Settings shows them. */
export const SETTING_LABELS: Record<SettingName, Label> = {
  autoFire: {
    label: 'Auto-fire',
    description: 'The gun fires by itself at the nearest enemy in range.',
  },
  arrows: {
    label: 'Arrow keys',
    description: 'In a fight, the arrows either aim and fire, or move.',
  },
  mouse: {
    label: 'Mouse',
    description: 'Left button fires, right is the special. Click in menus.',
  },
  glide: {
    label: 'Glide',
    description: 'Without key releases: keep going until you turn or stop.',
  },
  gameSpeed: {
    label: 'Game speed',
    description: 'Slows a solo fight. The records mark a slowed run.',
  },
  graphics: {
    label: 'Graphics',
    description: 'Pixel art is made for 128×38 or more, with true colour.',
  },
  glyphs: {
    label: 'Glyphs',
    description: 'Auto goes by the locale. Try ASCII if frames look broken.',
  },
  colors: { label: 'Colours', description: 'How many colours to use. Auto goes by the terminal.' },
  palette: {
    label: 'Palette',
    description: 'Colour-blind does not rely on telling red from green.',
  },
  motion: { label: 'Motion', description: 'Reduced turns off screen shake and flashes.' },
  effects: {
    label: 'Effects',
    description: 'Light draws less decoration, for a slow link or terminal.',
  },
  sound: {
    label: 'Sound',
    description: 'Auto is on, except over SSH. {mute} turns it off and on.',
  },
  effectsVolume: {
    label: 'Effects volume',
    description: 'The fight, the crowd, menus and Proofs.',
  },
  musicVolume: { label: 'Music volume', description: 'The music alone.' },
  unlockAll: {
    label: 'Unlock all',
    description: 'Opens every card, gladiator, trim and rank. Feats still count.',
  },
};

/** The name and description of each control that a key can be bound to. */
export const CONTROL_LABELS: Record<BindableControl, Label> = {
  up: { label: 'Move up', description: 'Moves up, in a fight and in menus.' },
  left: { label: 'Move left', description: 'Moves left, and changes a value in menus.' },
  down: { label: 'Move down', description: 'Moves down, in a fight and in menus.' },
  right: { label: 'Move right', description: 'Moves right, and changes a value in menus.' },
  dash: { label: 'Dash', description: 'Dashes through danger. Goes back in menus.' },
  special: { label: 'Special', description: 'Uses the special. Confirms in menus, as Enter does.' },
  fire: { label: 'Fire', description: 'Fires the way you face.' },
  pause: { label: 'Pause', description: 'Pauses a fight, as Esc does.' },
  stop: { label: 'Stop', description: 'Stops a move at once, on terminals without key releases.' },
  quit: {
    label: 'Quit',
    description: 'Quits from the title and the pause menu, never in a fight.',
  },
};

const SPELLINGS: Partial<Record<string, string>> = {
  ascii: 'ASCII',
  truecolor: 'True colour',
  colorblind: 'Colour-blind',
};

export function formatSettingValue(value: SettingValues[SettingName]): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'number') return `${value}%`;
  return SPELLINGS[value] ?? capitalize(value);
}
