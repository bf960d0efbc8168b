import { createGetterById } from '../lookup.ts';
import type { UpgradeKind } from '../types/upgrade.ts';
import { GENERAL_UPGRADES } from './general.ts';
import { DASH_UPGRADES } from './dash.ts';
import { FUSIONS } from './fusions.ts';
import { GUN_UPGRADES } from './gun.ts';

export const UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  ...GUN_UPGRADES,
  ...DASH_UPGRADES,
  ...GENERAL_UPGRADES,
  ...FUSIONS,
};

export const getUpgradeKind = createGetterById('upgrade', UPGRADES);
