import { PICKUP, PICKUPS, type PickupKind } from '@void-gladiator/content';
import {
  distance,
  randomBetween,
  offsetPoint,
  pickRandom,
  turnsToward,
} from '@void-gladiator/shared';
import { allocateEntityId, type DroppedPickup } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { applyEffect } from '../combat/triggers-and-effects.ts';
import { ARENA_CENTRE, clampToArena } from '../physics/geometry.ts';
import { showMessage } from '../waves/banners-and-messages.ts';

/**
 * Drops the crowd's reward for high Favour: a pickup that a random player can use, placed between
 * that player and the arena's centre.
 */
export function dropCrowdPickup(state: RunState): void {
  const { world, random } = state;
  const activePlayers = state.players.filter(isAliveAndPresent);
  if (
    activePlayers.length === 0 ||
    activeModifiers(state).sources.some(({ noPickups }) => noPickups)
  )
    return;
  const player = pickRandom(random.combat, activePlayers);
  const { look } = pickRandom(
    random.combat,
    PICKUPS.filter((pickup) => isUsefulTo(pickup, player)),
  );
  const turns = turnsToward(player, ARENA_CENTRE) + randomBetween(random.combat, -0.2, 0.2);
  const { x, y } = clampToArena(offsetPoint(player, turns, PICKUP.distance), PICKUP.reach);
  world.pickups.push({ id: allocateEntityId(world), look, x, y, ticksLeft: PICKUP.lifeTicks });
  showMessage(state, 'The crowd throws a gift');
}

export function updatePickups(state: RunState): void {
  state.world.pickups = state.world.pickups.filter((pickup) => {
    const collector = state.players.find(
      (player) => isAliveAndPresent(player) && distance(player, pickup) <= PICKUP.reach,
    );
    if (collector) collectPickup(state, collector, pickup);
    return !collector && --pickup.ticksLeft > 0;
  });
}

function isUsefulTo({ effect }: PickupKind, player: Player): boolean {
  if (effect.type === 'heal') return player.health < statsOf(player).maxHealth;
  return effect.type !== 'charge' || player.special < 1;
}

function collectPickup(state: RunState, player: Player, { look, x, y }: DroppedPickup): void {
  const pickup = PICKUPS.find((kind) => kind.look === look);
  if (!pickup) throw new RangeError(`There is no pickup called "${look}".`);
  applyEffect(state, player, pickup.effect, player);
  showMessage(state, pickup.message);
  state.effects.events.push({ type: 'pickup', player: player.id, x, y, look });
}
