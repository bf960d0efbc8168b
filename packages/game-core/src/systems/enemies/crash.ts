// Some enemies can be lured into a pillar, which stuns them and makes them easier to hurt.
import { getEnemyKind } from '@void-gladiator/content';
import { distance } from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import { currentWaveSpec } from '../../state/mode-and-wave.ts';
import type { RunState } from '../../state/run-state.ts';

/** Ends a charge that has just met a pillar. A pillar that it started against does not count. */
export function crashIntoPillar(state: RunState, enemy: Enemy): void {
  const { crash, radius } = getEnemyKind(enemy.kind);
  if (!crash || enemy.stunTicks > 0) return;
  const before = { x: enemy.x - enemy.vx, y: enemy.y - enemy.vy };
  const pillar = currentWaveSpec(state).map.fixtures.find((fixture) => {
    const reach = radius + fixture.radius;
    return (
      fixture.kind === 'pillar' &&
      distance(enemy, fixture) < reach &&
      distance(before, fixture) >= reach
    );
  });
  if (!pillar) return;
  enemy.stunTicks = crash.stunTicks;
  enemy.stepLength = 0;
  state.effects.events.push({ type: 'impact', x: pillar.x, y: pillar.y, radius: radius * 2 });
}

/** The multiplier for the damage that an enemy takes, which is above 1 after a crash. */
export const crashDamageScale = ({ kind, stunTicks }: Enemy): number =>
  stunTicks > 0 ? (getEnemyKind(kind).crash?.damageScale ?? 1) : 1;
