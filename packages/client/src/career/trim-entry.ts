import { getDisplayName, TRIMS } from '@void-gladiator/content';
import type { SettingsEntry } from '@void-gladiator/menus';
import { cycleItem, withoutRequests } from '@void-gladiator/ui';
import type { Services } from '../services.ts';

/** The row of Settings that chooses among the trims earned. */
export function createTrimEntry({ career, store }: Services): SettingsEntry {
  const { lockOn } = career.unlocks();
  const all = Object.keys(TRIMS);
  const open = all.filter((id) => lockOn('trim', id) === null);
  return {
    id: 'trim',
    label: 'Trim',
    value: getDisplayName(TRIMS, career.trim()),
    description: `The colour of your armour. Feats earn more: you have ${open.length} of ${all.length}.`,
    adjust: withoutRequests((by) =>
      store.chosenTrim.save({ trim: cycleItem(open, career.trim(), by) }),
    ),
  };
}
