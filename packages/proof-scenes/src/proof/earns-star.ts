import type { Level } from '@void-gladiator/proof-core';

/** `moves` is of a win without a move hint, or `null` if there is none. */
export const earnsStar = ({ solution }: Level, moves: number | null): boolean =>
  solution !== null && moves !== null && moves <= solution.length;
