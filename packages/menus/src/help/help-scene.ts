import type { Scene } from '@void-gladiator/protocol';
import { createTabbedScreen } from '@void-gladiator/ui';
import { BUILDS_TAB, CONTROLS_TAB, FIGHT_TAB, ICONS_TAB } from './text-tabs.ts';

export const createHelpScene = (): Scene =>
  createTabbedScreen('Help', [CONTROLS_TAB, FIGHT_TAB, BUILDS_TAB, ICONS_TAB]);
