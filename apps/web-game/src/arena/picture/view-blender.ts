import { TICK_MS, type ArenaFrame, type Frame, type View } from '@void-gladiator/protocol';
import { blendGhosts, blendViews } from '@void-gladiator/renderer-pixels';
import { clamp } from '@void-gladiator/shared';

/** Decides what the arena shows at each moment between two ticks. */
export interface ViewBlender {
  /** Takes every tick's Frame. `gameSpeed` is the setting, a percentage. */
  advance(frame: Frame, nowMs: number, gameSpeed: number): void;
  /** Returns the moment to paint, or `null` if it is the same as the last one returned. */
  takeMoment(nowMs: number): ArenaFrame | null;
  /** Makes `takeMoment` return a moment even if nothing has moved. */
  invalidate(): void;
  needsPaint(): boolean;
}

/** The slowest replay shows each View for this many ticks. A longer wait was a pause. */
const MAX_TICKS_PER_VIEW = 4;

/** A paused replay gives a new View on each tick, but with the same lists. */
const isSameMoment = (a: View, b: View): boolean => a.tick === b.tick && a.players === b.players;

/**
 * A seek or a new run is a cut. A fight behind a menu is painted only once a tick, to save work. The
 * tick stays the same while a guest's gladiator moves on through a late View.
 */
const canBlend = (before: Frame, after: Frame): boolean =>
  before.arena !== null &&
  after.arena?.showing === 'live' &&
  after.arena.view.tick >= before.arena.view.tick &&
  after.playback?.seekCount === before.playback?.seekCount;

export function createViewBlender(): ViewBlender {
  let latest: Frame = { arena: null, screen: null };
  let blend: { from: ArenaFrame; startMs: number; durationMs: number } | null = null;
  /** How many ticks have given the latest View. */
  let heldTicks = 0;
  let needsPaint = false;

  function chooseDurationMs({ playback }: Frame, gameSpeed: number): number {
    if (!playback) return (TICK_MS * 100) / gameSpeed;
    return TICK_MS * (heldTicks <= MAX_TICKS_PER_VIEW ? heldTicks : 1);
  }

  return {
    advance(frame, nowMs, gameSpeed) {
      const [before, after] = [latest.arena, frame.arena];
      if (before && after && isSameMoment(before.view, after.view)) {
        heldTicks++;
        needsPaint ||= before.showing !== after.showing || before.trim !== after.trim;
      } else {
        const durationMs = chooseDurationMs(frame, gameSpeed);
        blend =
          before && canBlend(latest, frame) ? { from: before, startMs: nowMs, durationMs } : null;
        heldTicks = 1;
        needsPaint = after !== null;
      }
      latest = frame;
    },
    takeMoment(nowMs) {
      const { arena } = latest;
      if (!arena || !needsPaint) return null;
      const share = blend ? clamp((nowMs - blend.startMs) / blend.durationMs, 0, 1) : 1;
      needsPaint = share < 1;
      if (!blend || share === 1) return arena;
      const { view, ghost } = blend.from;
      return {
        ...arena,
        view: blendViews(view, arena.view, share),
        ghost: blendGhosts(ghost, arena.ghost, share),
      };
    },
    invalidate: () => void (needsPaint = latest.arena !== null),
    needsPaint: () => needsPaint,
  };
}
