// How every list of choices behaves, in whichever package its scene lives.
import type { UiCommand } from './input.ts';
import type { Block, Hint, MenuItem } from './screen.ts';

/** An item, and what comes of using it. */
export interface MenuEntry<Result> extends MenuItem {
  choose?: () => Result[];
  /** Left and right change the value. Confirm does too, if there is no `choose`. */
  adjust?: (by: -1 | 1) => Result[];
}

export interface Menu<Result> {
  handle(command: UiCommand): Result[];
  selectedId(): string;
  block(): Extract<Block, { type: 'menu' }>;
}

/** The hit region of the arrow that turns an item's value back. */
export const lessRegion = (id: string): string => `less:${id}`;

/** A hit region that stands for an item on another page: a click selects it, and no more. */
export const jumpRegion = (id: string): string => `jump:${id}`;

export const confirmHint = (label: string): Hint => ({
  key: '{special}',
  label,
  region: 'key:confirm',
});

export const cancelHint = (label: string): Hint => ({ key: '{dash}', label, region: 'key:cancel' });

/** For a screen's text: what a player typed, kept from being read as `{dash}` or the like. */
export const verbatim = (text: string): string => text.replaceAll('{', '{{');

/** A click on one of those hints is a press of its key. */
export function asKeyPress(command: UiCommand): UiCommand {
  if (command.type !== 'click') return command;
  if (command.region === 'key:confirm') return { type: 'confirm' };
  return command.region === 'key:cancel' ? { type: 'cancel' } : command;
}

/** Both the dash key and the pause key leave a screen. */
export const isLeaving = ({ type }: UiCommand): boolean => type === 'back' || type === 'cancel';

/** The item before or after this one, going round at the ends. */
export const neighbour = <T>(items: readonly T[], item: T, by: -1 | 1): T =>
  items.at((items.indexOf(item) + by) % items.length) ?? item;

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

  function pointAt(region: string, regionOf = (id: string): string => id): boolean {
    const index = entries().findIndex(({ id }) => regionOf(id) === region);
    if (index >= 0) selected = index;
    return index >= 0;
  }

  function click(region: string): Result[] {
    if (pointAt(region)) return use();
    if (pointAt(region, lessRegion)) return current()?.adjust?.(-1) ?? [];
    pointAt(region, jumpRegion);
    return [];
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
          return click(command.region);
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
