// A trigger applies an effect at an event such as a hit, a kill or a dash. Triggers feed each other:
// a kill by lightning can explode, and the explosion can kill. Two rules keep that bounded. An effect
// never deals damage at once, so triggers cannot recurse within a tick. And each kind of event sets off
// at most `LIMITS.triggersPerTick` of a player's triggers, so hits never use up a parry's share.
import { LIMITS, type TriggerEvent } from '@void-gladiator/content';
import { turnsToward } from '@void-gladiator/shared';
import { loadoutOf, type HeldTrigger } from '../../state/loadout.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { findNearestEnemy, pickRandomTargets } from '../player/aim.ts';
import { applyEffect, originAtEnemy, type EffectOrigin } from './effects.ts';
import { doesConditionHold } from './perk-conditions.ts';

/** Renews each player's budget, and runs the timers. */
export function startTriggerTick(state: RunState): void {
  for (const player of state.players) {
    player.triggersFired = {};
    if (state.wave.stage === 'fighting' && isAliveAndPresent(player))
      runTriggers(state, player, 'tick', player);
  }
}

/** Applies the effect of each of the player's triggers that is due at this event. */
export function runTriggers(
  state: RunState,
  player: Player,
  event: TriggerEvent,
  origin: EffectOrigin,
): void {
  const triggers = loadoutOf(player).triggers.get(event);
  if (!triggers) return;
  // An event over the budget still counts, so "every tenth kill" holds in the thickest fight.
  for (const held of triggers)
    if (
      countEvent(state, player, held, origin) &&
      (player.triggersFired[event] ?? 0) < LIMITS.triggersPerTick
    )
      fireTrigger(state, player, held, origin);
}

/** Counts an event toward a trigger, and returns whether the trigger is due. */
function countEvent(
  state: RunState,
  player: Player,
  { trigger: { when, every, cooldownTicks }, key }: HeldTrigger,
  { enemy }: EffectOrigin,
): boolean {
  if (when && !doesConditionHold(state, player, when, enemy)) return false;
  if (cooldownTicks && state.world.ticks < (player.triggerReadyTicks[key] ?? 0)) return false;
  if (!every) return true;
  const count = Math.min(every, (player.triggerCounts[key] ?? 0) + 1);
  player.triggerCounts[key] = count;
  return count === every;
}

function fireTrigger(state: RunState, player: Player, held: HeldTrigger, at: EffectOrigin): void {
  const { trigger, source, key } = held;
  const origins = findOrigins(state, held, at);
  if (origins.length === 0) return;
  player.triggersFired[trigger.on] = (player.triggersFired[trigger.on] ?? 0) + 1;
  if (trigger.every) player.triggerCounts[key] = 0;
  if (trigger.cooldownTicks)
    player.triggerReadyTicks[key] = state.world.ticks + trigger.cooldownTicks;
  for (const origin of origins) applyEffect(state, { player, source }, trigger.effect, origin);
}

/** Returns where the trigger's effect happens: nowhere, if it needs an enemy and there is none. */
function findOrigins(
  state: RunState,
  { trigger: { target } }: HeldTrigger,
  at: EffectOrigin,
): EffectOrigin[] {
  if (!target) return [at];
  if (target !== 'aimed') return pickRandomTargets(state, target.enemies).map(originAtEnemy);
  const nearest = findNearestEnemy(state.world, at, Infinity);
  return nearest ? [{ x: at.x, y: at.y, facing: turnsToward(at, nearest) }] : [];
}
