import type { Store } from '@void-gladiator/persistence';
import type { LiveSettings, SettingValues } from '@void-gladiator/protocol';

/** `overrides` replace stored values until the player changes them, and are never saved. */
export function openLiveSettings(store: Store, overrides: Partial<SettingValues>): LiveSettings {
  let current = { ...store.settings.load(), ...overrides };
  return {
    current: () => current,
    change(next) {
      store.settings.save(current, next);
      current = next;
    },
  };
}

/** The Game speed setting as a factor, where 1 is normal speed. */
export const gameSpeedFactor = (settings: LiveSettings): number =>
  settings.current().gameSpeed / 100;
