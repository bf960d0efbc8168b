import type { GalleryItem } from '@void-gladiator/protocol';
import { confirmAction, createMenu, type Tab } from '@void-gladiator/ui';

/** A page that lists items, and describes the selected one. */
export function createGalleryTab(
  label: string,
  items: GalleryItem[],
): Tab & Required<Pick<Tab, 'list'>> {
  const entries = items.map(({ id }) => ({ id, label: id }));
  const list = createMenu(() => entries);
  return {
    label,
    list,
    blocks: () => [{ type: 'gallery', items, selected: list.block().selected }],
  };
}

/** A long page, on which confirm jumps to the first item of the next group. */
export function createGroupedGalleryTab(
  label: string,
  groups: GalleryItem[][],
  jumpLabel: string,
): Tab {
  const filled = groups.filter((group) => group.length > 0);
  const tab = createGalleryTab(label, filled.flat());
  const jump = confirmAction(jumpLabel, () => {
    const index = filled.findIndex((group) => group.some(({ id }) => id === tab.list.selectedId()));
    const next = filled[(index + 1) % filled.length]?.[0];
    return tab.list.handle({ type: 'hover', region: next?.id ?? '' });
  });
  return { ...tab, actions: () => [jump] };
}
