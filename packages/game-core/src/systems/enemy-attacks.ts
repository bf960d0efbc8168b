import { ENEMY, enemyKind, gladiatorKind, type Attack, type Volley } from '@void-gladiator/content';
import { nextFraction, offset, pointOf } from '@void-gladiator/shared';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy, Source } from '../state/world.ts';
import { ahead, insideArena, perTick } from './geometry.ts';
import { castBeam, castBond, dropHazard, layStrips } from './hazards.ts';
import { raiseBanner } from './notices.ts';
import { launchEnemyShot } from './shots.ts';
import { markSpawn, splitEnemy } from './spawns.ts';
import { showWarning } from './zones.ts';

export function sourceOf(enemy: Enemy): Source {
  const { name, rank } = enemyKind(enemy.kind);
  const article = /^[AEIOU]/.test(name) ? 'an' : 'a';
  return {
    id: enemy.id,
    name: rank === 'common' ? `${article} ${name}` : name.replace('The', 'the'),
  };
}

export function makeAttack(state: RunState, enemy: Enemy, attack: Attack, prey: Player): void {
  const { radius } = enemyKind(enemy.kind);
  switch (attack.type) {
    case 'volley':
      fireVolley(state, enemy, attack);
      break;
    case 'warn':
      showWarning(state.world, enemy, attack.look, {
        ...pointOf(enemy),
        facing: enemy.facing,
        length: attack.length,
        radius: attack.radius,
      });
      break;
    case 'hazard':
      for (let i = 0; i < attack.count; i++) {
        dropHazard(state, attack.hazard, attack.at === 'player' ? prey : enemy, attack.scatter);
      }
      break;
    case 'strips':
      layStrips(state.world, attack);
      break;
    case 'beams':
      for (let i = 0; i < attack.count; i++) {
        castBeam(
          state.world,
          attack.hazard,
          enemy,
          enemy.facing + i / attack.count,
          perTick(attack.turnsPerSecond),
        );
      }
      break;
    case 'bond':
      castBond(state.world, attack.hazard, enemy);
      break;
    case 'mark':
      enemy.mark = insideArena(
        offset(ahead(prey, attack.leadTicks), nextFraction(state.random.combat), attack.distance),
        radius,
      );
      showWarning(state.world, enemy, 'blink', {
        ...enemy.mark,
        facing: 0,
        length: 0,
        radius: radius * 2,
      });
      break;
    case 'split':
      splitEnemy(state, enemy, attack.enemy, attack.count);
      break;
    case 'mirror':
      for (const copy of gladiatorKind(prey.gladiator).mirror[attack.weapon])
        makeAttack(state, enemy, copy, prey);
      break;
    case 'decree':
      raiseBanner(state, { kind: 'decree', title: attack.words, detail: '' });
      break;
    case 'summon':
      for (let i = 0; i < attack.count; i++) {
        const point = offset(enemy, enemy.facing + i / attack.count, radius + ENEMY.summonGap);
        markSpawn(state, { ...point, enemy: attack.enemy, summoned: true });
      }
      break;
    case 'stomp':
      state.effects.events.push({ type: 'impact', x: enemy.x, y: enemy.y, radius: radius * 2 });
      break;
  }
}

function fireVolley(state: RunState, enemy: Enemy, volley: Volley): void {
  const { look, count, stepTurns, unitsPerSecond, gaps } = volley;
  const source = sourceOf(enemy);
  const middle = gaps ? nextFraction(state.random.combat) : enemy.facing;
  for (let i = 0; i < count; i++) {
    if (gaps && i % (count / gaps.count) < gaps.width) continue;
    const turns = middle + (i - (count - 1) / 2) * stepTurns;
    const from = offset(enemy, turns, enemyKind(enemy.kind).radius);
    launchEnemyShot(state, source, { look, from, turns, unitsPerSecond });
  }
}
