import type { Command } from '@void-gladiator/protocol';
import type { RunState } from './state/run-state.ts';
import type { CombatEvent } from './systems/combat/combat-event.ts';
import { dropExtraFlashes } from './systems/combat/event-limit.ts';
import { updateFavour } from './systems/combat/favour.ts';
import { moveAnchoredHazards } from './systems/combat/hazards.ts';
import { resolveContacts } from './systems/combat/resolve-contacts.ts';
import { updateScore } from './systems/combat/score.ts';
import { moveShots } from './systems/combat/shots.ts';
import { startTriggerTick } from './systems/combat/triggers.ts';
import { advanceZoneTimers } from './systems/combat/zones.ts';
import { updateActiveHazards } from './systems/enemies/active-hazards.ts';
import { updateEnemyAi } from './systems/enemies/ai.ts';
import { moveEnemies } from './systems/enemies/movement.ts';
import { assignWards } from './systems/enemies/shields-and-wards.ts';
import { advanceArenaTime, enemyTimeScale } from './systems/enemies/slow-motion.ts';
import { findContacts } from './systems/physics/collisions.ts';
import { updateAllies } from './systems/player/allies.ts';
import { earnCoins } from './systems/player/coins.ts';
import { applyCommands } from './systems/player/commands.ts';
import { updateDashes } from './systems/player/dash.ts';
import { fireGuns } from './systems/player/gun.ts';
import { movePlayers } from './systems/player/movement.ts';
import { updatePickups } from './systems/player/pickups.ts';
import { updateRevivals } from './systems/player/revival.ts';
import { chargeSpecials, fireDueSpecials } from './systems/player/special.ts';
import { updateBannerAndMessage } from './systems/waves/banners-and-messages.ts';
import { updateWave } from './systems/waves/wave-stages.ts';

export type SimulationStep = (state: RunState, commands: readonly Command[]) => CombatEvent[];

/**
 * Advances the run by one tick. It changes `state` in place, and reads nothing else but content.
 * Returns the tick's combat events, but none once the run is decided and they no longer score.
 */
export const step: SimulationStep = (state, commands) => {
  state.tick++;
  state.effects.events = [];
  applyCommands(state, commands);

  if (state.wave.stage === 'over') return [];
  if (state.wave.stage === 'choosing') updateWave(state);
  else if (state.effects.hitStopTicks > 0) state.effects.hitStopTicks--;
  else return stepFight(state);
  return [];
};

function stepFight(state: RunState): CombatEvent[] {
  advanceArenaTime(state.world);
  movePlayers(state);

  startTriggerTick(state);
  updateDashes(state);
  fireDueSpecials(state);
  fireGuns(state);
  updateAllies(state);

  updateEnemyAi(state);

  moveEnemies(state);
  moveShots(state);
  moveAnchoredHazards(state.world, enemyTimeScale(state.world));
  advanceZoneTimers(state);
  updateActiveHazards(state);
  assignWards(state);

  const contacts = findContacts(state);
  const combatEvents = resolveContacts(state, contacts);

  const isScoring = state.wave.stage !== 'ending';
  if (isScoring) {
    updateScore(state, combatEvents);
    updateFavour(state, combatEvents);
    earnCoins(state, combatEvents);
  }
  chargeSpecials(state, combatEvents);
  updatePickups(state);
  const revivals = updateRevivals(state);

  updateBannerAndMessage(state, combatEvents);
  updateWave(state);
  dropExtraFlashes(state);
  return isScoring ? [...combatEvents, ...revivals] : [];
}
