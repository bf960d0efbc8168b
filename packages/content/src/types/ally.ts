import type { GameplayEffect } from './effect.ts';

/** A beast or a double that fights for a gladiator. Its id is also its key in `LOOKS.actors`. */
export interface AllyKind {
  /** With 0 it stands where it appeared. Otherwise it hunts the enemy nearest to its gladiator. */
  unitsPerSecond: number;
  /** It attacks an enemy whose edge is this close. Without this, it uses the gun's range. */
  reach?: number;
  attack:
    /** Fires its gladiator's gun, at the gun's rate and with its upgrades. */
    | { type: 'gun'; damageScale: number; look?: string }
    /** Applies an effect to the enemy. */
    | { type: 'effect'; everyTicks: number; effect: GameplayEffect };
}
