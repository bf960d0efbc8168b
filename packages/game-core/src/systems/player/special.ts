// Each gladiator's special attack: charging it, aiming it and firing it.
import {
  DAMAGE_SOURCES,
  getEnemyKind,
  getGladiatorKind,
  SPECIAL,
  type AreaEffect,
} from '@void-gladiator/content';
import { distance, offsetPoint, turnsToward } from '@void-gladiator/shared';
import { isEnemyActive, type ArenaState } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import type { CombatEvent } from '../combat/combat-event.ts';
import { applyEffect, type EffectOrigin } from '../combat/effects.ts';
import { runTriggers } from '../combat/triggers.ts';
import { clampToArena, touchesCapsule } from '../physics/geometry.ts';
import { manualAimTurns } from './aim.ts';
import { addSpecialCharge } from './special-charge.ts';

/**
 * Fires each special attack that was pressed while fully charged, or that the Echo upgrade is due
 * to repeat.
 */
export function fireDueSpecials(state: RunState): void {
  for (const player of state.players) {
    if (player.echoTicks > 0 && --player.echoTicks === 0 && isAliveAndPresent(player))
      fireSpecial(state, player);
    if (player.intent.special && player.special >= 1 && isAliveAndPresent(player)) {
      player.special = 0;
      fireSpecial(state, player);
      runTriggers(state, player, 'special', player);
    }
    player.intent.special = false;
  }
}

export function chargeSpecials(state: RunState, combatEvents: readonly CombatEvent[]): void {
  for (const player of state.players) {
    let share: number = state.wave.stage === 'fighting' ? SPECIAL.perTick : 0;
    for (const event of combatEvents) {
      if (event.player !== player) continue;
      if (event.type === 'kill') share += SPECIAL.perKill;
      if (event.type === 'parry') share += SPECIAL.perParry;
    }
    addSpecialCharge(state, player, share * statsOf(player).specialRate);
  }
}

function fireSpecial(state: RunState, player: Player): void {
  const { id, x, y } = player;
  const { effects } = getGladiatorKind(player.gladiator).special;
  const origin = aimSpecial(
    state.world,
    player,
    effects.find((effect) => effect.type === 'area'),
  );
  const attacker = { player, source: DAMAGE_SOURCES.special };
  for (const effect of effects) applyEffect(state, attacker, effect, origin);
  state.effects.events.push({ type: 'special', player: id, x, y, facing: origin.facing });
}

/**
 * A special attack follows the manual aim if there is one. Otherwise it aims at the enemy that
 * gives the most total damage, with ties going to the nearest.
 */
function aimSpecial(world: ArenaState, player: Player, area: AreaEffect | undefined): EffectOrigin {
  const { length = 0, radius = 0, damage = 0, throwRange = 0 } = area ?? {};
  const toward = (facing: number, gap: number): EffectOrigin => ({
    ...clampToArena(offsetPoint(player, facing, Math.min(gap, throwRange)), 0),
    facing,
  });
  const manualTurns = manualAimTurns(player);
  let best = { origin: toward(manualTurns ?? player.facing, throwRange / 2), totalDamage: 0 };
  if (manualTurns !== null || damage === 0) return best.origin;

  const targets = world.enemies.filter((enemy) => isEnemyActive(enemy) && !enemy.tailLink);
  targets.sort((a, b) => distance(player, a) - distance(player, b));
  for (const target of targets) {
    const origin = toward(turnsToward(player, target), distance(player, target));
    const capsule = { x: origin.x, y: origin.y, facing: origin.facing, length, radius };
    let totalDamage = 0;
    for (const enemy of targets)
      if (
        enemy.wardedBy === null &&
        touchesCapsule(capsule, enemy, getEnemyKind(enemy.kind).radius)
      )
        totalDamage += Math.min(enemy.health, damage);
    if (totalDamage > best.totalDamage) best = { origin, totalDamage };
  }
  return best.origin;
}
