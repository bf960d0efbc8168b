import type { BuildEntry } from '@void-gladiator/protocol';

export const buildText = (build: readonly BuildEntry[]): string =>
  build.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(' · ') ||
  'No upgrades';
