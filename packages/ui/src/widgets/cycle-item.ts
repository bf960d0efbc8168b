/** The item before or after this one, wrapping at the ends of the list. */
export const cycleItem = <T>(items: readonly T[], item: T, by: -1 | 1): T =>
  items.at((items.indexOf(item) + by) % items.length) ?? item;
