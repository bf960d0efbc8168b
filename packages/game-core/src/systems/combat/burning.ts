import type { BurnSpec } from '@void-gladiator/content';
import type { Enemy } from '../../state/entities.ts';
import { playerAt, type Attacker } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { toPerTickRate } from '../physics/geometry.ts';
import type { CombatEvent } from './combat-event.ts';
import { damageEnemy } from './enemy-damage.ts';

/** All fires deal their damage together, this many ticks apart. */
const BURN_PULSE_TICKS = 5;

export function igniteEnemy(
  { player, source }: Attacker,
  enemy: Enemy,
  { ticks, damagePerSecond }: BurnSpec,
): void {
  const burn = enemy.burns.find((each) => each.source === source && each.player === player.id);
  if (burn) burn.ticksLeft = ticks;
  else enemy.burns.push({ ticksLeft: ticks, damagePerSecond, player: player.id, source });
}

export function applyBurnDamage(state: RunState): CombatEvent[] {
  const combatEvents: CombatEvent[] = [];
  if (state.world.ticks % BURN_PULSE_TICKS !== 0) return combatEvents;
  for (const enemy of state.world.enemies) {
    if (enemy.burns.length === 0) continue;
    for (const burn of enemy.burns) {
      if (enemy.health <= 0) break;
      burn.ticksLeft -= BURN_PULSE_TICKS;
      const attacker = { player: playerAt(state.players, burn.player), source: burn.source };
      const damage = toPerTickRate(burn.damagePerSecond) * BURN_PULSE_TICKS;
      combatEvents.push(...damageEnemy(state, attacker, enemy, damage));
    }
    enemy.burns = enemy.burns.filter(({ ticksLeft }) => ticksLeft > 0);
  }
  return combatEvents;
}
