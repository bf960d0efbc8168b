export { TICKS_PER_SECOND } from '@void-gladiator/shared';

/**
 * In units, whatever the window, so that scores, replays and LAN games agree. In the smallest
 * window a unit is one column wide and half a row tall.
 */
export const ARENA = { width: 78, height: 40 } as const;

export const MIN_WINDOW = { columns: 80, rows: 24 } as const;
