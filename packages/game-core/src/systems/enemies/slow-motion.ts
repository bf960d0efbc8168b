// Slow motion, which players know as Stillness: enemies move at a fraction of their speed, and
// their timers skip ticks.
import { SLOW_MOTION_FACTOR } from '@void-gladiator/content';
import type { ArenaState } from '../../state/entities.ts';

/** Returns the multiplier for enemy speeds: 1 normally, and less during slow motion. */
export const enemyTimeScale = ({ slowMotionTicks }: ArenaState): number =>
  slowMotionTicks > 0 ? 1 / SLOW_MOTION_FACTOR : 1;

/**
 * Whether enemy AI and hazard timers advance in this tick. In slow motion most ticks are skipped.
 */
export const doEnemyTimersAdvance = ({ slowMotionTicks, ticks }: ArenaState): boolean =>
  slowMotionTicks === 0 || ticks % SLOW_MOTION_FACTOR === 0;

/**
 * Sets the remaining ticks of slow motion. Shots store their actual velocity, so enemy shots in
 * flight are rescaled when slow motion starts or ends.
 */
export function setSlowMotionTicks(world: ArenaState, ticks: number): void {
  const before = enemyTimeScale(world);
  world.slowMotionTicks = ticks;
  const change = enemyTimeScale(world) / before;
  if (change === 1) return;
  for (const shot of world.shots) {
    if (shot.side !== 'enemy') continue;
    shot.vx *= change;
    shot.vy *= change;
  }
}

/** Counts one tick of fighting, and counts slow motion down. */
export function advanceArenaTime(world: ArenaState): void {
  world.ticks++;
  if (world.slowMotionTicks > 0) setSlowMotionTicks(world, world.slowMotionTicks - 1);
}
