import type { Looks, View } from '@void-gladiator/protocol';
import { pointOf } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { createEffects, emit, STRUCK_REST_TICKS, type Effects } from './effects.ts';
import { react } from './react.ts';

/** A longer gap between two Views is a seek or another run, not a slow link. */
const MAX_GAP_TICKS = 15;
const GHOST_TICKS = 8;

/** Brings effects up to a View. They move only with its tick, so a paused fight stands still. */
export function advanceEffects(
  before: Effects,
  view: View,
  looks: Looks,
  localPlayer: number | null = null,
): Effects {
  const gap = view.tick - before.tick;
  if (gap === 0) return before;
  const effects = gap > 0 && gap <= MAX_GAP_TICKS ? before : createEffects();
  effects.tick = view.tick;
  effects.list = effects.list.filter((each) => view.tick < each.bornTick + each.lifeTicks);
  for (const [id, tick] of effects.struck) {
    if (view.tick - tick >= STRUCK_REST_TICKS) effects.struck.delete(id);
  }

  for (const event of view.events) react(effects, event, looks, localPlayer);
  for (const { stance, look, facing, ...place } of view.players) {
    if (stance !== 'dashing' || view.tick % 2 === 1) continue;
    const origin = { effects, at: pointOf(place), color: THEME.accent };
    emit(origin, { kind: 'ghost', look, facing }, GHOST_TICKS);
  }
  return effects;
}
