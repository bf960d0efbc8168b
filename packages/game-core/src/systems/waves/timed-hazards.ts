// Hazards that appear on a timer and belong to no enemy: a wave's or an edict's `fallingHazards`, and the
// floor's erupting vents.
import { pickRandom } from '@void-gladiator/shared';
import { currentWaveSpec } from '../../state/mode-and-wave.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { isAliveAndPresent } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { addHazardNear } from '../combat/hazards.ts';

export function addTimedHazards(state: RunState): void {
  const { stageTicks } = state.wave;
  const { wave, map } = currentWaveSpec(state);
  for (const { fallingHazards } of [wave, ...activeModifiers(state).sources]) {
    if (!fallingHazards || stageTicks % fallingHazards.everyTicks !== 0) continue;
    const player = pickRandom(state.random.combat, state.players.filter(isAliveAndPresent));
    addHazardNear(state, fallingHazards.hazard, player, fallingHazards.scatter);
  }

  const { eruption, fixtures } = map;
  if (eruption && stageTicks % eruption.everyTicks === 0) {
    const vents = fixtures.filter(({ kind }) => kind === 'vent');
    const vent = vents[(stageTicks / eruption.everyTicks - 1) % vents.length];
    if (vent) addHazardNear(state, eruption.hazard, vent, 0);
  }
}
