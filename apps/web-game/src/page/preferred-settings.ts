import type { SettingValues } from '@void-gladiator/protocol';

/** The settings that follow the player's system. */
export const readPreferredSettings = (): Partial<SettingValues> =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? { motion: 'reduced' } : {};
