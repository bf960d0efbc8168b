import type { SettingName, SettingValues, Control } from '@void-gladiator/protocol';

export interface Wording {
  label: string;
  about: string;
}

export const CHOICE_WORDING: Record<SettingName, Wording> = {
  autoFire: { label: 'Auto-fire', about: 'The gun fires by itself at the nearest enemy in range.' },
  arrows: { label: 'Arrow keys', about: 'In a fight, the arrows either aim and fire, or move.' },
  mouse: { label: 'Mouse', about: 'Left button fires, right is the special. Click in menus.' },
  glide: { label: 'Glide', about: 'Without key releases: keep going until you turn or stop.' },
  gameSpeed: { label: 'Game speed', about: 'Slows a solo fight. The records mark a slowed run.' },
  glyphs: { label: 'Glyphs', about: 'Choose ASCII if frames or sprites look broken.' },
  colors: { label: 'Colours', about: 'How many colours to use. Auto goes by the terminal.' },
  palette: { label: 'Palette', about: 'Colour-blind does not rely on telling red from green.' },
  motion: { label: 'Motion', about: 'Reduced turns off screen shake and flashes.' },
  effects: { label: 'Effects', about: 'Light draws less decoration, for a slow link or terminal.' },
};

export const CONTROL_WORDING: Record<Control, Wording> = {
  up: { label: 'Move up', about: 'Moves up, in a fight and in menus.' },
  left: { label: 'Move left', about: 'Moves left, and changes a value in menus.' },
  down: { label: 'Move down', about: 'Moves down, in a fight and in menus.' },
  right: { label: 'Move right', about: 'Moves right, and changes a value in menus.' },
  dash: { label: 'Dash', about: 'Dashes through danger. Goes back in menus.' },
  special: { label: 'Special', about: 'Uses the special. Confirms in menus, as Enter does.' },
  fire: { label: 'Fire', about: 'Fires the way you face.' },
  pause: { label: 'Pause', about: 'Pauses a fight, as Esc does.' },
  stop: { label: 'Stop', about: 'Stops a move at once, on terminals without key releases.' },
  quit: { label: 'Quit', about: 'Quits from the title and the pause menu, never in a fight.' },
};

const SPELLINGS: Partial<Record<string, string>> = {
  ascii: 'ASCII',
  truecolor: 'True colour',
  colorblind: 'Colour-blind',
};

export function valueLabel(value: SettingValues[SettingName]): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'number') return `${value}%`;
  return SPELLINGS[value] ?? value.charAt(0).toUpperCase() + value.slice(1);
}
