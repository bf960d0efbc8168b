import type { Scene } from '@void-gladiator/protocol';
import { createTabbedScreen } from '@void-gladiator/ui';
import { createEnemiesTab } from './enemies-tab.ts';
import { CONTROLS_TAB, FIGHT_TAB } from './text-tabs.ts';

/** `met` holds the ids of the enemies that the player has met. The others stay hidden. */
export const createHelpScene = (met: readonly string[]): Scene =>
  createTabbedScreen('Help', [CONTROLS_TAB, FIGHT_TAB, createEnemiesTab(met)]);
