import type { Looks, View } from '@void-gladiator/protocol';
import { copyPoint } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import {
  addEffect,
  createEffectState,
  HIT_FLASH_INTERVAL_TICKS,
  type VisualEffectState,
} from './effect-state.ts';
import { spawnEventEffects } from './event-effects.ts';
import { selectShownEvents } from './event-limits.ts';

/** A longer gap between two Views means a replay seek or a new run, so effects are cleared. */
const MAX_GAP_TICKS = 15;
const AFTERIMAGE_TICKS = 8;

/**
 * Removes finished effects and starts those for a View's events. Effects follow the View's tick, so
 * they freeze while the fight is paused.
 */
export function updateEffects(
  before: VisualEffectState,
  view: View,
  looks: Looks,
  localPlayer: number | null = null,
): VisualEffectState {
  const gap = view.tick - before.tick;
  if (gap === 0) return before;
  const effects = gap > 0 && gap <= MAX_GAP_TICKS ? before : createEffectState();
  effects.tick = view.tick;
  effects.list = effects.list.filter((each) => view.tick < each.startTick + each.lifeTicks);
  for (const [id, tick] of effects.hitFlashTicks) {
    if (view.tick - tick >= HIT_FLASH_INTERVAL_TICKS) effects.hitFlashTicks.delete(id);
  }

  for (const event of view.events) {
    if (event.type === 'hit' && !effects.hitFlashTicks.has(event.enemy))
      effects.hitFlashTicks.set(event.enemy, effects.tick);
  }
  for (const event of selectShownEvents(view))
    spawnEventEffects(effects, event, looks, localPlayer);
  for (const { stance, look, facing, ...position } of view.players) {
    if (stance !== 'dashing' || view.tick % 2 === 1) continue;
    const origin = { effects, at: copyPoint(position), color: THEME.accent };
    addEffect(origin, { kind: 'afterimage', look, facing }, AFTERIMAGE_TICKS);
  }
  return effects;
}
