import type { Looks, View } from '@void-gladiator/protocol';
import { copyPoint } from '@void-gladiator/shared';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { updateDeaths } from '../deaths/update-deaths.ts';
import {
  addEffect,
  createEffectState,
  effectAge,
  HIT_FLASH_INTERVAL_TICKS,
  startScreenEffect,
  type VisualEffectState,
} from './effect-state.ts';
import { spawnEventEffects } from './event-effects.ts';
import { selectShownEvents } from './event-limits.ts';
import { updateFloorMarks } from './floor-marks.ts';
import { spawnKillScore } from './labels.ts';
import { updateTracks } from './tracks.ts';

/** A longer gap between two Views means a replay seek or a new run, so effects are cleared. */
const MAX_GAP_TICKS = 15;
const CHEER_TICKS = 120;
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
  effects.list = effects.list.filter((each) => effectAge(each, view.tick) < 1);
  effects.labels = effects.labels.filter((each) => effectAge(each, view.tick) < 1);
  effects.deaths = updateDeaths(effects.deaths, view);
  effects.floorMarks = updateFloorMarks(effects.floorMarks, view, looks);
  updateTracks(effects.tracks, view);
  for (const [id, tick] of effects.hitFlashTicks) {
    if (view.tick - tick >= HIT_FLASH_INTERVAL_TICKS) effects.hitFlashTicks.delete(id);
  }

  for (const event of view.events) {
    if (event.type === 'hit' && !effects.hitFlashTicks.has(event.enemy))
      effects.hitFlashTicks.set(event.enemy, effects.tick);
    if (event.type === 'kill' && event.rank === 'common') spawnKillScore(effects, event);
    if (event.type === 'kill' && event.rank === 'boss')
      startScreenEffect(effects, 'cheer', { lifeTicks: CHEER_TICKS });
  }
  for (const event of selectShownEvents(view))
    spawnEventEffects(effects, event, looks, localPlayer);
  for (const { stance, look, facing, ...position } of view.players) {
    if (stance !== 'dashing' || view.tick % 2 === 1) continue;
    const origin = { effects, at: copyPoint(position), color: SIGNAL_COLORS.player };
    addEffect(origin, { kind: 'afterimage', look, facing }, AFTERIMAGE_TICKS);
  }
  return effects;
}
