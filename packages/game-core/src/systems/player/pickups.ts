import { DAMAGE_SOURCES, PICKUP, PICKUPS, type PickupKind } from '@void-gladiator/content';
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
import { applyEffect } from '../combat/effects.ts';
import { ARENA_CENTRE, clampToArena } from '../physics/geometry.ts';
import { showMessage } from '../waves/banners-and-messages.ts';
import { attractCoin, collectCoin, isCoin } from './coins.ts';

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
  const { world } = state;
  if (world.pickups.length === 0) return;
  for (const pickup of world.pickups) {
    if (isCoin(pickup)) attractCoin(state, pickup);
    const collector = state.players.find(
      (player) => isAliveAndPresent(player) && distance(player, pickup) <= PICKUP.reach,
    );
    if (collector) collectPickup(state, collector, pickup);
    pickup.ticksLeft = collector ? 0 : pickup.ticksLeft - 1;
  }
  world.pickups = world.pickups.filter(({ ticksLeft }) => ticksLeft > 0);
}

function isUsefulTo({ effect, maxHealthLeft = Infinity }: PickupKind, player: Player): boolean {
  if (player.health > maxHealthLeft) return false;
  if (effect.type === 'heal') return player.health < statsOf(player).maxHealth;
  return effect.type !== 'charge' || player.special < 1;
}

function collectPickup(state: RunState, player: Player, dropped: DroppedPickup): void {
  const { look, x, y } = dropped;
  state.effects.events.push({ type: 'pickup', player: player.id, x, y, look });
  if (isCoin(dropped)) return collectCoin(state, player);
  const pickup = PICKUPS.find((kind) => kind.look === look);
  if (!pickup) throw new RangeError(`There is no pickup called "${look}".`);
  applyEffect(state, { player, source: DAMAGE_SOURCES.trait }, pickup.effect, player);
  showMessage(state, pickup.message);
}
