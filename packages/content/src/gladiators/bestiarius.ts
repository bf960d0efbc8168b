import { keepAllies } from '../allies.ts';
import { fanVolley } from '../enemies/step-builders.ts';
import type { GladiatorKind } from '../types/gladiator.ts';
import { BASE_STATS } from './base-stats.ts';

export const bestiarius: GladiatorKind = {
  name: 'Bestiarius',
  text: 'A feeble sling, and two panthers that share its upgrades',
  unlockable: true,
  stats: { ...BASE_STATS, maxHealth: 5, damage: 5, shotsPerSecond: 2, range: 26 },
  shotLook: 'pellet',
  trait: { name: 'Panthers', triggers: [keepAllies('panther', 2)] },
  special: {
    name: 'The Pack',
    text: 'Three more panthers join the hunt for six seconds',
    effects: Array.from({ length: 3 }, () => ({
      type: 'ally',
      ally: 'panther',
      // There is room for a second pack, so that an echo or a quick recharge is not wasted.
      max: 6,
      ticks: 180,
    })),
  },
  mirror: {
    gun: [fanVolley('mirror', 1, 30)],
    special: [{ type: 'summon', enemy: 'hound', count: 3 }],
  },
};
