import { createGetterById } from '../lookup.ts';
import type { UpgradeKind } from '../types/upgrade.ts';
import { BLADE_UPGRADES } from './blade.ts';
import { CROWD_UPGRADES } from './crowd.ts';
import { FLAME_UPGRADES } from './flame.ts';
import { FUSIONS } from './fusions.ts';
import { SHIELD_UPGRADES } from './shield.ts';
import { STORM_UPGRADES } from './storm.ts';
import { WIND_UPGRADES } from './wind.ts';

/** Every card, by id. A card is in the file of its first school. */
export const UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  ...STORM_UPGRADES,
  ...FLAME_UPGRADES,
  ...BLADE_UPGRADES,
  ...WIND_UPGRADES,
  ...SHIELD_UPGRADES,
  ...CROWD_UPGRADES,
  ...FUSIONS,
};

export const getUpgradeKind = createGetterById('upgrade', UPGRADES);
