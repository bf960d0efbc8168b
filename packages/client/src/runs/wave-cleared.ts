import type { View } from '@void-gladiator/protocol';

export const isWaveCleared = ({ hud }: View): boolean =>
  hud.banner?.kind === 'cleared' || hud.banner?.kind === 'victory';

/** Whether a wave is cleared and the next has not begun. */
export const isBetweenWaves = (view: View): boolean =>
  view.phase === 'choice' || isWaveCleared(view);
