// What the game and its sound process tell each other.
import type { SoundUpdate, Volumes } from '@void-gladiator/audio';

/** The game sends one for each Frame. */
export interface PlayMessage {
  update: SoundUpdate;
  volumes: Volumes;
}

/** The sound process sends this once its device is open, and then after each `PlayMessage`. */
export interface CreditMessage {
  /** How many more messages the game may send. */
  credit: number;
}

/** With this argument, the sound process only opens the device, and exits with 0 if it could. */
export const PROBE_ARGUMENT = 'probe';

/** Why the sound process cannot play, as its exit code. Node itself uses the codes up to 14. */
export const CANNOT_PLAY_CODES = { noLibrary: 20, noNativeCode: 21, noDevice: 22 } as const;
