import { GIFT, PICKUPS, type Pickup } from '@void-gladiator/content';
import { distance, nextBetween, offset, pick, turnsToward } from '@void-gladiator/shared';
import { lawOf } from '../state/law.ts';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { takeId, type DroppedPickup } from '../state/world.ts';
import { applyEffect } from './effects.ts';
import { CENTRE, insideArena } from './geometry.ts';
import { say } from './notices.ts';

/** The crowd throws something that a player has a use for, toward the middle of the arena. */
export function throwGift(state: RunState): void {
  const { world, random } = state;
  const standing = state.players.filter(isStanding);
  if (standing.length === 0 || lawOf(state).terms.some(({ noGifts }) => noGifts)) return;
  const player = pick(random.combat, standing);
  const { look } = pick(
    random.combat,
    PICKUPS.filter((pickup) => isOfUse(pickup, player)),
  );
  const turns = turnsToward(player, CENTRE) + nextBetween(random.combat, -0.2, 0.2);
  const { x, y } = insideArena(offset(player, turns, GIFT.distance), GIFT.reach);
  world.pickups.push({ id: takeId(world), look, x, y, ticksLeft: GIFT.lifeTicks });
  say(state, 'The crowd throws a gift');
}

export function updatePickups(state: RunState): void {
  state.world.pickups = state.world.pickups.filter((pickup) => {
    const taker = state.players.find(
      (player) => isStanding(player) && distance(player, pickup) <= GIFT.reach,
    );
    if (taker) collect(state, taker, pickup);
    return !taker && --pickup.ticksLeft > 0;
  });
}

function isOfUse({ effect }: Pickup, player: Player): boolean {
  if (effect.type === 'heal') return player.health < statsOf(player).maxHealth;
  return effect.type !== 'charge' || player.special < 1;
}

function collect(state: RunState, player: Player, { look, x, y }: DroppedPickup): void {
  const pickup = PICKUPS.find((kind) => kind.look === look);
  if (!pickup) throw new RangeError(`There is no pickup called "${look}".`);
  applyEffect(state, player, pickup.effect, player);
  say(state, pickup.message);
  state.effects.events.push({ type: 'pickup', player: player.id, x, y, look });
}
