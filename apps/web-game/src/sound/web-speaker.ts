import { createCueTracker, SAMPLE_RATE, toVolumes, type SoundUpdate } from '@void-gladiator/audio';
import type { ClientHandle, Speaker } from '@void-gladiator/client';
import { startSoundStream } from './sound-stream.ts';

/** Safari starts sound only while it is handling one of these. */
const GESTURES = ['keydown', 'pointerup', 'touchend'];
/** If the mixer is slow to start, older cues are dropped, or they would all play at once. */
const MAX_WAITING_UPDATES = 6;

/**
 * A `Speaker` that starts at the player's first key or tap, and is silent in a hidden tab. `mixer`
 * runs `mixer-worker.ts`.
 */
export function createWebSpeaker(
  { settings }: Pick<ClientHandle, 'settings'>,
  mixer: Worker,
): Speaker {
  const tracker = createCueTracker();
  /** They go to the mixer with the request for the next block. */
  const updates: SoundUpdate[] = [];
  let context: AudioContext | null = null;
  let isOn = false;
  let isPlaying = false;
  let hasFailed = typeof AudioContext === 'undefined';

  function resume(): void {
    if (context === null) {
      context = new AudioContext({ sampleRate: SAMPLE_RATE });
      startSoundStream(context, mixer, () => ({
        updates: updates.splice(0),
        volumes: toVolumes(settings()),
      }));
    }
    context.resume().catch(() => (hasFailed = true));
  }

  /** `isGesture` tries again, since a browser may have refused to start, or been interrupted by a call. */
  function update(isGesture = false): void {
    const mayStart = navigator.userActivation?.hasBeenActive ?? (isGesture || context !== null);
    const shouldPlay = isOn && mayStart && !hasFailed && !document.hidden;
    if (shouldPlay && (!isPlaying || (isGesture && context?.state !== 'running'))) resume();
    if (!shouldPlay && isPlaying) void context?.suspend();
    isPlaying = shouldPlay;
  }

  mixer.addEventListener('error', () => (hasFailed = true));
  document.addEventListener('visibilitychange', () => update());
  for (const gesture of GESTURES) addEventListener(gesture, () => update(true), { capture: true });

  return {
    play(frame) {
      isOn = true;
      update();
      const sound = tracker.update(frame);
      if (context?.state !== 'running') return;
      if (updates.push(sound) > MAX_WAITING_UPDATES) updates.shift();
    },
    stop() {
      isOn = false;
      update();
    },
    hasFailed: () => hasFailed,
  };
}
