import type { Command } from '@void-gladiator/protocol';
import type { RunState } from './state/run-state.ts';
import { findContacts } from './systems/collisions.ts';
import { resolveCommands } from './systems/commands.ts';
import { resolveContacts } from './systems/damage.ts';
import { triggerDashes } from './systems/dash.ts';
import { castWards } from './systems/defences.ts';
import { moveEnemies } from './systems/enemy-movement.ts';
import { runEnemyRoutines } from './systems/enemy-routine.ts';
import { updateFavour } from './systems/favour.ts';
import { fireGuns } from './systems/gun.ts';
import { carryHazards } from './systems/hazards.ts';
import { updateNotices } from './systems/notices.ts';
import { updatePickups } from './systems/pickups.ts';
import { movePlayers } from './systems/player-movement.ts';
import { tendFallen } from './systems/revival.ts';
import { scoreDeeds } from './systems/score.ts';
import { moveShots } from './systems/shots.ts';
import { chargeSpecials, triggerSpecials } from './systems/special.ts';
import { advanceClocks, enemyPace } from './systems/stillness.ts';
import { advanceWave } from './systems/waves.ts';
import { ageZones } from './systems/zones.ts';

export type SimulationStep = (state: RunState, commands: readonly Command[]) => void;

/** One tick. It changes `state` in place, and reads nothing else but content. */
export const step: SimulationStep = (state, commands) => {
  state.tick++;
  state.effects.events = [];
  resolveCommands(state, commands);

  if (state.wave.stage === 'over') return;
  if (state.wave.stage === 'choosing') advanceWave(state);
  else if (state.effects.freezeTicks > 0) state.effects.freezeTicks--;
  else fight(state);
};

function fight(state: RunState): void {
  advanceClocks(state.world);
  movePlayers(state);

  triggerDashes(state);
  triggerSpecials(state);
  fireGuns(state);

  runEnemyRoutines(state);

  moveEnemies(state);
  moveShots(state);
  carryHazards(state.world, enemyPace(state.world));
  ageZones(state);
  castWards(state.world);

  const contacts = findContacts(state);
  const deeds = resolveContacts(state, contacts);

  if (state.wave.stage !== 'ending') {
    scoreDeeds(state, deeds);
    updateFavour(state, deeds);
  }
  chargeSpecials(state, deeds);
  updatePickups(state);
  tendFallen(state);

  updateNotices(state, deeds);
  advanceWave(state);
}
