import type { Store } from '@void-gladiator/persistence';
import { DEFAULT_SETTINGS, type Choices, type LiveSettings } from '@void-gladiator/protocol';

export function openSettings(_store: Store, flags: Partial<Choices> = {}): LiveSettings {
  let current = { ...DEFAULT_SETTINGS, ...flags };
  return {
    current: () => current,
    change(next) {
      current = next;
    },
  };
}
