// Slow motion, which players know as Stillness: enemies move at a fraction of their speed, and
// their timers skip ticks.
import { STILLNESS_SLOWDOWN } from '@void-gladiator/content';
import type { ArenaState } from '../../state/entities.ts';

/** Returns the multiplier for enemy speeds: 1 normally, and less during slow motion. */
export const enemyTimeScale = ({ stillTicks }: ArenaState): number =>
  stillTicks > 0 ? 1 / STILLNESS_SLOWDOWN : 1;

/**
 * Whether enemy AI and hazard timers advance in this tick. In slow motion most ticks are skipped.
 */
export const doEnemyTimersAdvance = ({ stillTicks, ticks }: ArenaState): boolean =>
  stillTicks === 0 || ticks % STILLNESS_SLOWDOWN === 0;

/**
 * Sets the remaining ticks of slow motion. Shots store their actual velocity, so enemy shots in
 * flight are rescaled when slow motion starts or ends.
 */
export function setSlowMotionTicks(world: ArenaState, ticks: number): void {
  const before = enemyTimeScale(world);
  world.stillTicks = ticks;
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
  if (world.stillTicks > 0) setSlowMotionTicks(world, world.stillTicks - 1);
}
