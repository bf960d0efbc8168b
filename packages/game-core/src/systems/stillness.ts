// Under Stillness enemies move at a fraction of their speed, and their timers skip ticks.
import { STILLNESS_SLOWDOWN } from '@void-gladiator/content';
import type { WorldState } from '../state/world.ts';

export const enemyPace = ({ stillTicks }: WorldState): number =>
  stillTicks > 0 ? 1 / STILLNESS_SLOWDOWN : 1;

export const isEnemyTick = ({ stillTicks, ticks }: WorldState): boolean =>
  stillTicks === 0 || ticks % STILLNESS_SLOWDOWN === 0;

/** A shot's velocity is always its true one, so those in flight are changed with the pace. */
export function setStillness(world: WorldState, ticks: number): void {
  const before = enemyPace(world);
  world.stillTicks = ticks;
  const change = enemyPace(world) / before;
  if (change === 1) return;
  for (const shot of world.shots) {
    if (shot.side !== 'enemy') continue;
    shot.vx *= change;
    shot.vy *= change;
  }
}

export function advanceClocks(world: WorldState): void {
  world.ticks++;
  if (world.stillTicks > 0) setStillness(world, world.stillTicks - 1);
}
