import { MODES, type ModeKind, type WaveSpec } from '@void-gladiator/content';
import type { RunState } from './run-state.ts';

export const gameModeOf = ({ options }: Pick<RunState, 'options'>): ModeKind => MODES[options.mode];

// Each wave gets a new state object, so that object serves as the cache key.
const waveSpecCache = new WeakMap<RunState['wave'], WaveSpec>();

/**
 * Returns content's definition of the current wave: its enemies, floor, and health and speed
 * scaling.
 */
export function currentWaveSpec(state: RunState): WaveSpec {
  let spec = waveSpecCache.get(state.wave);
  if (!spec)
    waveSpecCache.set(state.wave, (spec = gameModeOf(state).getWaveSpec(state.wave.number)));
  return spec;
}
