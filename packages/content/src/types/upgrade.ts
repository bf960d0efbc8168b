import type { Perk } from './perk.ts';
import type { SchoolId } from './school.ts';

export interface UpgradeKind extends Perk {
  schools: readonly [SchoolId] | readonly [SchoolId, SchoolId];
  /** The kind of thing that the card does. `getCardIcon` gives its look and its name. */
  icon:
    'gun' | 'dash' | 'special' | 'body' | 'crowd' | 'parry' | 'kill' | 'timer' | 'ally' | 'coin';
  /** The maximum number of times that a player can take this upgrade. */
  limit: number;
  /** Set if the upgrade also has a drawback. */
  bargain?: true;
  /** Set if a new career must earn the card with a feat. */
  unlockable?: true;
  /**
   * Set on a fusion: an upgrade that is offered only to a player who has both of these upgrades.
   */
  fusionOf?: readonly [string, string];
}
