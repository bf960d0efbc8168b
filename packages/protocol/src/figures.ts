// Numbers as every screen shows them.
import { TICKS_PER_SECOND } from './arena.ts';

/** `128,450`, whatever the locale. */
export const scoreText = (score: number): string => String(score).replace(/\B(?=(\d{3})+$)/g, ',');

/** `12:07`. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `1 parry`, `2 parries`. */
export const countText = (count: number, one: string, many = `${one}s`): string =>
  `${scoreText(count)} ${count === 1 ? one : many}`;
