import type { UiCommand } from './input.ts';
import { createMenu, type MenuEntry } from './menu.ts';
import type { Block } from './screen.ts';

/** A menu in rows. Left and right move along a row, or adjust an entry that has one to itself. */
export interface Grid<Result> {
  handle(command: UiCommand): Result[];
  selectedId(): string;
  block(): Block;
}

/** `rows` is asked each time. An empty row is a gap, which the selection passes over. */
export function createGrid<Result>(
  rows: () => readonly (readonly MenuEntry<Result>[])[],
): Grid<Result> {
  const menu = createMenu(() => rows().flat());
  const select = (entry: MenuEntry<Result> | undefined): Result[] =>
    menu.handle({ type: 'hover', region: entry?.id ?? '' });
  const isSelected = ({ id }: MenuEntry<Result>): boolean => id === menu.selectedId();

  function step(command: Extract<UiCommand, { type: 'step' }>): Result[] {
    const filled = rows().filter((row) => row.length > 0);
    const index = filled.findIndex((row) => row.some(isSelected));
    const row = filled[index] ?? [];
    const column = row.findIndex(isSelected);
    const by = command.direction === 'up' || command.direction === 'left' ? -1 : 1;
    if (command.direction === 'up' || command.direction === 'down') {
      const next = filled.at((index + by) % filled.length) ?? [];
      return select(next[Math.min(column, next.length - 1)]);
    }
    return row.length > 1 ? select(row.at((column + by) % row.length)) : menu.handle(command);
  }

  return {
    handle: (command) => (command.type === 'step' ? step(command) : menu.handle(command)),
    selectedId: menu.selectedId,
    block: () => ({
      type: 'grid',
      rows: rows().map((row) => row.map(({ id, label, value }) => ({ id, label, value }))),
      selected: menu.selectedId(),
    }),
  };
}
