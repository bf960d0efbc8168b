import { cancelHint, confirmHint, createMenu, type MenuEntry } from '@void-gladiator/ui';
import { BACK, note, type Page, type Turn } from './page.ts';

export interface ExplainedEntry extends MenuEntry<Turn> {
  about: string;
}

const BACK_ENTRY = { id: 'back', label: 'Back', about: 'Leaves this page, and keeps the changes.' };

/** More than any label with its value, so that the columns keep still while values change. */
const ROW_WIDTH = 28;

const widened = (entry: ExplainedEntry): ExplainedEntry => ({
  ...entry,
  label: entry.label.padEnd(ROW_WIDTH - (entry.value?.length ?? 0)),
});

/** A menu with a way back, and under it a line that explains the selected entry. */
export function createListPage(title: string, entries: () => ExplainedEntry[]): Page {
  const all = (): ExplainedEntry[] => [
    ...entries().map(widened),
    { ...BACK_ENTRY, choose: () => BACK },
  ];
  const menu = createMenu(all);
  const about = (): string => all().find(({ id }) => id === menu.selectedId())?.about ?? '';
  return {
    inputMode: 'menu',
    handle: menu.handle,
    project: () => ({
      layout: 'panel',
      title,
      blocks: [menu.block(), { type: 'gap' }, note(about(), 'plain')],
      hints: [{ key: '{up} {down}', label: 'Move' }, confirmHint('Change'), cancelHint('Back')],
    }),
  };
}
