import type { Store } from '@void-gladiator/persistence';
import type { SettingValues, LiveSettings } from '@void-gladiator/protocol';

/** `flags` lie over the stored settings. They are never stored, and yield to a change in the game. */
export function openSettings(store: Store, flags: Partial<SettingValues> = {}): LiveSettings {
  let current = { ...store.settings(), ...flags };
  return {
    current: () => current,
    change(next) {
      store.saveSettings(current, next);
      current = next;
    },
  };
}

/** The game speed as a share of the normal one. */
export const speedShare = (settings: LiveSettings): number => settings.current().gameSpeed / 100;
