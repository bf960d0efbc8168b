// Text for numbers, times and dates, the same on every screen and in every locale.
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';

/** `128,450`. */
export const formatNumber = (value: number): string =>
  String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** Minutes and seconds: `12:07`. */
export function formatDuration(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `1 parry`, `2 parries`. */
export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${formatNumber(count)} ${count === 1 ? singular : plural}`;

/** The UTC date of an ISO timestamp: `2026-03-14`. */
export const formatDate = (isoTimestamp: string): string =>
  isoTimestamp.slice(0, 'YYYY-MM-DD'.length);

/** Screens replace `{dash}` and the like with a key. Use this on any text that a player typed. */
export const escapeBraces = (text: string): string => text.replaceAll('{', '{{');
