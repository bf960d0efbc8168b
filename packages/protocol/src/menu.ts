// How every list of choices behaves, in whichever package its scene lives.
import type { UiCommand } from './input.ts';
import type { Block, MenuItem } from './screen.ts';

/** An item, and what comes of using it. */
export interface MenuEntry<Result> extends MenuItem {
  choose?: () => Result[];
  /** Left and right change the value. Confirm does too, if there is no `choose`. */
  adjust?: (by: -1 | 1) => Result[];
}

export interface Menu<Result> {
  handle(command: UiCommand): Result[];
  selectedId(): string;
  block(): Block;
}

/** `entries` is asked each time, so that labels and values can change. */
export function createMenu<Result>(entries: () => readonly MenuEntry<Result>[]): Menu<Result> {
  let selected = 0;
  const current = (): MenuEntry<Result> | undefined => entries()[selected];
  const use = (): Result[] => current()?.choose?.() ?? current()?.adjust?.(1) ?? [];

  function move(by: number): Result[] {
    const { length } = entries();
    if (length > 0) selected = (selected + by + length) % length;
    return [];
  }

  function pointAt(region: string): boolean {
    const index = entries().findIndex((entry) => entry.id === region);
    if (index >= 0) selected = index;
    return index >= 0;
  }

  return {
    handle(command) {
      switch (command.type) {
        case 'step':
          if (command.direction === 'up') return move(-1);
          if (command.direction === 'down') return move(1);
          return current()?.adjust?.(command.direction === 'left' ? -1 : 1) ?? [];
        case 'confirm':
          return use();
        case 'hover':
          pointAt(command.region);
          return [];
        case 'click':
          return pointAt(command.region) ? use() : [];
        default:
          return [];
      }
    },
    selectedId: () => current()?.id ?? '',
    block: () => ({
      type: 'menu',
      items: entries().map(({ id, label, value }) => ({ id, label, value })),
      selected,
    }),
  };
}
