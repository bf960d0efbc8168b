import type { Sounds } from '@void-gladiator/protocol';

export const SOUNDS: Sounds = {
  effects: {
    fire: { hz: 700, ms: 50, gain: 0.08 },
    kill: { hz: 200, ms: 120, gain: 0.15 },
    hurt: { hz: 110, ms: 300, gain: 0.4 },
    parry: { hz: 2600, ms: 250, gain: 0.3 },
  },
};
