import { createMenu, type MenuEntry } from '@void-gladiator/protocol';
import { BACK, note, type Page, type Turn } from './page.ts';

export interface ExplainedEntry extends MenuEntry<Turn> {
  about: string;
}

const BACK_ENTRY = { id: 'back', label: 'Back', about: 'Changes are already saved.' };

/** A menu with a way back, and under it a line that explains the selected entry. */
export function createListPage(title: string, entries: () => ExplainedEntry[]): Page {
  const all = (): ExplainedEntry[] => [...entries(), { ...BACK_ENTRY, choose: () => BACK }];
  const menu = createMenu(all);
  const about = (): string => all().find(({ id }) => id === menu.selectedId())?.about ?? '';
  return {
    inputMode: 'menu',
    handle: menu.handle,
    project: () => ({
      layout: 'panel',
      title,
      blocks: [menu.block(), { type: 'gap' }, note(about(), 'plain')],
      hints: [
        { key: '{up} {down}', label: 'move' },
        { key: '{special}', label: 'change' },
        { key: '{dash}', label: 'back' },
      ],
    }),
  };
}
