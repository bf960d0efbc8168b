import type { PlayerView } from '@void-gladiator/protocol';

export const hasMastery = ({ schools = [] }: PlayerView): boolean =>
  schools.some(({ tier }) => tier === 'mastery');
