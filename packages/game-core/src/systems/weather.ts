// The hazards that come from no enemy: a wave's, an edict's, and the vents of a floor plan.
import { pick } from '@void-gladiator/shared';
import { lawOf, stageOf } from '../state/law.ts';
import { isStanding } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { dropHazard } from './hazards.ts';

export function sendWeather(state: RunState): void {
  const { stageTicks } = state.wave;
  const { wave, ground } = stageOf(state);
  for (const { weather } of [wave, ...lawOf(state).terms]) {
    if (!weather || stageTicks % weather.everyTicks !== 0) continue;
    const player = pick(state.random.combat, state.players.filter(isStanding));
    dropHazard(state, weather.hazard, player, weather.scatter);
  }

  const { eruption, fixtures } = ground;
  if (eruption && stageTicks % eruption.everyTicks === 0) {
    const vents = fixtures.filter(({ kind }) => kind === 'vent');
    const vent = vents[(stageTicks / eruption.everyTicks - 1) % vents.length];
    if (vent) dropHazard(state, eruption.hazard, vent, 0);
  }
}
