import {
  ENEMY,
  getEnemyKind,
  getGladiatorKind,
  WAVE,
  type EnemyAttack,
} from '@void-gladiator/content';
import { randomFraction, offsetPoint, copyPoint } from '@void-gladiator/shared';
import type { Enemy, DamageSource } from '../../state/entities.ts';
import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import {
  addBeamHazard,
  addBeamBetweenPair,
  addHazardNear,
  addHazardLines,
} from '../combat/hazards.ts';
import { addWarningZone } from '../combat/zones.ts';
import { predictPosition, clampToArena, toPerTickRate } from '../physics/geometry.ts';
import { showBanner } from '../waves/banners-and-messages.ts';
import { addSpawnMarker, growParts, splitEnemy } from '../waves/spawn-enemies.ts';
import { addMovingWall } from './moving-walls.ts';
import { fireVolley, withFlankingShots } from './volleys.ts';

/** Names an enemy as the game-over screen does, such as "an Archer" or "the Colossus". */
export function damageSourceOf(enemy: Enemy): DamageSource {
  const { name, rank } = getEnemyKind(enemy.kind);
  const article = /^[AEIOU]/.test(name) ? 'an' : 'a';
  return {
    id: enemy.id,
    name: rank === 'common' ? `${article} ${name}` : name.replace('The', 'the'),
  };
}

/** Only living enemies stop. A summon on death happens once, so it cannot stall a wave. */
const hasStoppedSummoning = ({ wave }: RunState, { kind, health }: Enemy): boolean =>
  wave.overtimeTicks >= WAVE.summonLimitTicks && health > 0 && getEnemyKind(kind).rank === 'common';

export function performEnemyAttack(
  state: RunState,
  enemy: Enemy,
  attack: EnemyAttack,
  target: Player,
): void {
  const { radius, rank } = getEnemyKind(enemy.kind);
  switch (attack.type) {
    case 'volley':
      fireVolley(
        state,
        damageSourceOf(enemy),
        { ...copyPoint(enemy), facing: enemy.facing, radius },
        rank === 'common' ? withFlankingShots(state, attack) : attack,
      );
      break;
    case 'warn':
      addWarningZone(state.world, enemy, attack.look, {
        ...copyPoint(enemy),
        facing: enemy.facing,
        length: attack.length,
        radius: attack.radius,
      });
      break;
    case 'hazard':
      for (let i = 0; i < attack.count; i++) {
        addHazardNear(
          state,
          attack.hazard,
          attack.at === 'player' ? target : enemy,
          attack.scatter,
        );
      }
      break;
    case 'hazard_lines':
      addHazardLines(state.world, attack);
      break;
    case 'moving_wall':
      addMovingWall(state, attack);
      break;
    case 'beams':
      for (let i = 0; i < attack.count; i++) {
        addBeamHazard(
          state.world,
          attack.hazard,
          enemy,
          enemy.facing + i / attack.count,
          toPerTickRate(attack.turnsPerSecond),
        );
      }
      break;
    case 'pair_beam':
      addBeamBetweenPair(state.world, attack.hazard, enemy);
      break;
    case 'mark':
      enemy.teleportTarget = clampToArena(
        offsetPoint(
          predictPosition(target, attack.leadTicks),
          randomFraction(state.random.combat),
          attack.distance,
        ),
        radius,
      );
      addWarningZone(state.world, enemy, 'blink', {
        ...enemy.teleportTarget,
        facing: 0,
        length: 0,
        radius: radius * 2,
      });
      break;
    case 'split':
      splitEnemy(state, enemy, attack.enemy, attack.count);
      break;
    case 'grow':
      growParts(state, enemy, attack);
      break;
    case 'mirror':
      for (const copy of getGladiatorKind(target.gladiator).mirror[attack.weapon])
        performEnemyAttack(state, enemy, copy, target);
      break;
    case 'decree':
      showBanner(state, { kind: 'decree', title: attack.words, detail: '' });
      break;
    case 'summon':
      if (hasStoppedSummoning(state, enemy)) break;
      for (let i = 0; i < attack.count; i++) {
        const point = offsetPoint(enemy, enemy.facing + i / attack.count, radius + ENEMY.summonGap);
        addSpawnMarker(state, { ...point, enemy: attack.enemy, summoned: true });
      }
      break;
    case 'stomp':
      state.effects.events.push({ type: 'impact', x: enemy.x, y: enemy.y, radius: radius * 2 });
      break;
  }
}
