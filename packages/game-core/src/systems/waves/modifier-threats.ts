// The threats that a run's modifiers add to a wave, on a timer.
import {
  getEnemyKind,
  isEliteOrBoss,
  WAVE,
  type EnemyAttack,
  type ModifierSpec,
} from '@void-gladiator/content';
import { offsetPoint, pickRandom, randomFraction } from '@void-gladiator/shared';
import { isEnemyActive } from '../../state/entities.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { isAliveAndPresent } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { findNearestPlayer } from '../enemies/ai.ts';
import { performEnemyAttack } from '../enemies/attacks.ts';
import { addMovingWall } from '../enemies/moving-walls.ts';
import { addSpawnMarker } from './spawn-enemies.ts';

export function addModifierThreats(state: RunState): void {
  const { stageTicks, spawnQueue } = state.wave;
  const isDue = ({ everyTicks }: { everyTicks: number }): boolean => stageTicks % everyTicks === 0;
  for (const source of activeModifiers(state).sources) {
    const { ambush, eliteOrBossAttacks, movingWalls } = source;
    if (ambush && isDue(ambush) && spawnQueue.length > 0) spawnAmbush(state, ambush);
    if (eliteOrBossAttacks && isDue(eliteOrBossAttacks))
      attackWithElitesAndBosses(state, eliteOrBossAttacks.attacks);
    if (movingWalls && isDue(movingWalls)) {
      const { walls, everyTicks } = movingWalls;
      const wall = walls[(stageTicks / everyTicks + state.wave.number) % walls.length];
      if (wall) addMovingWall(state, wall);
    }
  }
}

function spawnAmbush(state: RunState, { enemy, count }: NonNullable<ModifierSpec['ambush']>): void {
  const player = pickRandom(state.random.combat, state.players.filter(isAliveAndPresent));
  const turns = randomFraction(state.random.combat);
  const gap = WAVE.spawnClearance + getEnemyKind(enemy).radius + 1;
  for (let i = 0; i < count; i++)
    addSpawnMarker(state, {
      ...offsetPoint(player, turns + i / count, gap),
      enemy,
      summoned: true,
    });
}

function attackWithElitesAndBosses(state: RunState, attacks: readonly EnemyAttack[]): void {
  for (const enemy of state.world.enemies) {
    if (!isEliteOrBoss(enemy.kind) || !isEnemyActive(enemy) || enemy.summoned) continue;
    const target = findNearestPlayer(state, enemy);
    if (target) for (const attack of attacks) performEnemyAttack(state, enemy, attack, target);
  }
}
