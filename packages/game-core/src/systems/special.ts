import { enemyKind, gladiatorKind, SPECIAL, type AreaEffect } from '@void-gladiator/content';
import { distance, offset, turnsToward } from '@void-gladiator/shared';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { WorldState } from '../state/world.ts';
import { handAim, isInPlay } from './aim.ts';
import { addCharge } from './charge.ts';
import type { Deed } from './deeds.ts';
import { applyEffect, setOff, type Site } from './effects.ts';
import { insideArena, touchesStrip } from './geometry.ts';

export function triggerSpecials(state: RunState): void {
  for (const player of state.players) {
    if (player.echoTicks > 0 && --player.echoTicks === 0 && isStanding(player))
      unleash(state, player);
    if (player.intent.special && player.special >= 1 && isStanding(player)) {
      player.special = 0;
      unleash(state, player);
      setOff(state, player, 'special', player);
    }
    player.intent.special = false;
  }
}

export function chargeSpecials(state: RunState, deeds: readonly Deed[]): void {
  for (const player of state.players) {
    let share: number = state.wave.stage === 'fighting' ? SPECIAL.perTick : 0;
    for (const deed of deeds) {
      if (deed.player !== player) continue;
      if (deed.type === 'kill') share += SPECIAL.perKill;
      if (deed.type === 'parry') share += SPECIAL.perParry;
    }
    addCharge(state, player, share * statsOf(player).specialRate);
  }
}

function unleash(state: RunState, player: Player): void {
  const { id, x, y } = player;
  const { effects } = gladiatorKind(player.gladiator).special;
  const site = siteOf(
    state.world,
    player,
    effects.find((effect) => effect.type === 'area'),
  );
  for (const effect of effects) applyEffect(state, player, effect, site);
  state.effects.events.push({ type: 'special', player: id, x, y, facing: site.facing });
}

/** Where the hand aims. Failing that, at the enemy that lines up the most damage; of equals, the nearest. */
function siteOf(world: WorldState, player: Player, area: AreaEffect | undefined): Site {
  const { length = 0, radius = 0, damage = 0, throwRange = 0 } = area ?? {};
  const toward = (facing: number, gap: number): Site => ({
    ...insideArena(offset(player, facing, Math.min(gap, throwRange)), 0),
    facing,
  });
  const hand = handAim(player);
  let best = { site: toward(hand ?? player.facing, throwRange / 2), worth: 0 };
  if (hand !== null) return best.site;

  const targets = world.enemies.filter((enemy) => isInPlay(enemy) && !enemy.link);
  targets.sort((a, b) => distance(player, a) - distance(player, b));
  for (const target of targets) {
    const site = toward(turnsToward(player, target), distance(player, target));
    const worth = targets
      .filter((enemy) =>
        touchesStrip({ ...site, length, radius }, enemy, enemyKind(enemy.kind).radius),
      )
      .reduce(
        (sum, enemy) => sum + (enemy.wardedBy === null ? Math.min(enemy.health, damage) : 0),
        0,
      );
    if (worth > best.worth) best = { site, worth };
  }
  return best.site;
}
