import type { Frame } from '@void-gladiator/protocol';
import type { SoundUpdate } from '../sound-update.ts';

export interface CueTracker {
  update(frame: Frame): SoundUpdate;
}

export function createCueTracker(): CueTracker {
  let lastTick = -1;
  return {
    update({ arena }) {
      if (arena?.showing !== 'live' || arena.view.tick === lastTick) return { cues: [] };
      lastTick = arena.view.tick;
      return { cues: arena.view.events.map(({ type }) => ({ id: type })) };
    },
  };
}
