import { LIMITS } from '@void-gladiator/content';
import type { GameEvent } from '@void-gladiator/protocol';
import type { RunState } from '../../state/run-state.ts';

const isFlash = ({ type }: GameEvent): boolean =>
  type === 'hit' || type === 'spark' || type === 'arc';

/**
 * Keeps a tick's events within `LIMITS.eventsPerTick` by dropping those that are only decoration.
 * The View codec would otherwise drop the last ones, which are the kills.
 */
export function dropExtraFlashes({ effects }: RunState): void {
  let extra = effects.events.length - LIMITS.eventsPerTick;
  if (extra > 0) effects.events = effects.events.filter((event) => !isFlash(event) || extra-- <= 0);
}
