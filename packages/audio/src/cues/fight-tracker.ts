// Follows the arena from Frame to Frame, and decides which ticks are heard.
import type { ArenaFrame, Frame, View } from '@void-gladiator/protocol';
import type { Cue, SoundUpdate } from '../sound-update.ts';
import { listAttackCues, listBannerCues, listPlayerCues, listWindupCues } from './change-cues.ts';
import { listEventCues } from './event-cues.ts';

/** A guest's Views can skip a few ticks, and a replay at 8x skips seven. More is a jump. */
const MAX_TICK_STEP = 15;
/** A tick that is shown for more frames than this is a pause, and not a slowed replay. */
const MAX_FRAMES_PER_TICK = 8;

/** Returns the sound of the Frame's fight, or `null` if it has none that should be heard. */
export type FightTracker = (frame: Frame) => SoundUpdate | null;

function listTickCues({ view, localPlayer }: ArenaFrame, before: View): Cue[] {
  return [
    ...listPlayerCues(view, before, localPlayer),
    ...listWindupCues(view, before),
    ...listBannerCues(view, before),
    ...listEventCues(view, localPlayer),
    ...listAttackCues(view, before),
  ];
}

const isHeardInFastForward = ({ id }: Cue): boolean =>
  id === 'hurt' || id === 'kill:boss' || id.startsWith('banner:');

const isDecided = ({ phase, hud: { banner } }: View): boolean =>
  phase === 'over' || banner?.kind === 'victory' || banner?.kind === 'defeat';

export function createFightTracker(): FightTracker {
  let before: View | null = null;
  let seekCount: number | undefined;
  let framesOnTick = 0;
  /** The boss's music lasts to the end of its wave. */
  let bossWave: number | null = null;

  function listCues(arena: ArenaFrame, { playback }: Frame): Cue[] {
    if (!before) return listBannerCues(arena.view, null);
    const step = arena.view.tick - before.tick;
    if (step === 0 || playback?.seekCount !== seekCount) return [];
    // Outside a replay, a jump is a new run, which starts with its banner.
    if (step < 0 || step > MAX_TICK_STEP) return playback ? [] : listBannerCues(arena.view, null);
    const cues = listTickCues(arena, before);
    return playback && step > 1 ? cues.filter(isHeardInFastForward) : cues;
  }

  return (frame) => {
    const { arena } = frame;
    // A backdrop is the title's demo, unless it is the paused fight behind a page such as Settings.
    const isSameTick = arena?.view.tick === before?.tick;
    if (!arena || (arena.showing === 'backdrop' && !isSameTick)) {
      before = bossWave = null;
      return null;
    }
    const { view, showing } = arena;
    const cues = listCues(arena, frame);
    if (view.tick < (before?.tick ?? 0)) bossWave = null;
    if (view.enemies.some(({ rank }) => rank === 'boss')) bossWave = view.hud.wave;
    framesOnTick = isSameTick ? framesOnTick + 1 : 1;
    before = view;
    seekCount = frame.playback?.seekCount;
    return {
      cues,
      ...(!isDecided(view) && { music: bossWave === view.hud.wave ? 'boss' : view.floor }),
      favour: view.hud.favour,
      ...((showing !== 'live' || framesOnTick > MAX_FRAMES_PER_TICK) && { isPaused: true }),
    };
  };
}
