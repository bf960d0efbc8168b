import { enemyKind, gladiatorKind, SPECIAL, type AreaEffect } from '@void-gladiator/content';
import { distance, turnsToward } from '@void-gladiator/shared';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { WorldState } from '../state/world.ts';
import { handAim, isInPlay } from './aim.ts';
import { addCharge } from './charge.ts';
import type { Deed } from './deeds.ts';
import { applyEffect } from './effects.ts';
import { touchesStrip } from './geometry.ts';

export function triggerSpecials(state: RunState): void {
  for (const player of state.players) {
    if (player.intent.special && player.special >= 1 && isStanding(player)) unleash(state, player);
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
  const area = effects.find((effect) => effect.type === 'area');
  const facing = handAim(player) ?? (area ? bestFacing(state.world, player, area) : player.facing);
  player.special = 0;
  for (const effect of effects) applyEffect(state, player, effect, { x, y, facing });
  state.effects.events.push({ type: 'special', player: id, x, y, facing });
}

/** Toward the enemy that lines up the most damage; of equals, the nearest. */
function bestFacing(world: WorldState, player: Player, area: AreaEffect): number {
  const { x, y } = player;
  const targets = world.enemies.filter(isInPlay);
  targets.sort((a, b) => distance(player, a) - distance(player, b));
  let best = { facing: player.facing, damage: 0 };
  for (const target of targets) {
    const facing = turnsToward(player, target);
    const strip = { x, y, facing, length: area.length ?? 0, radius: area.radius };
    const damage = targets
      .filter((enemy) => touchesStrip(strip, enemy, enemyKind(enemy.kind).radius))
      .reduce((sum, enemy) => sum + Math.min(enemy.health, area.damage), 0);
    if (damage > best.damage) best = { facing, damage };
  }
  return best.facing;
}
