import { lookup } from '../lookup.ts';
import type { UpgradeKind } from '../vocabulary/upgrade.ts';
import { BODY_UPGRADES } from './body.ts';
import { DASH_UPGRADES } from './dash.ts';
import { FUSIONS } from './fusions.ts';
import { GUN_UPGRADES } from './gun.ts';

export const UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  ...GUN_UPGRADES,
  ...DASH_UPGRADES,
  ...BODY_UPGRADES,
  ...FUSIONS,
};

export const upgradeKind = lookup('upgrade', UPGRADES);
