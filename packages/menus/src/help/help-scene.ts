import type { InputDevice, Scene } from '@void-gladiator/protocol';
import { createTabbedScreen } from '@void-gladiator/ui';
import { createDeviceControlsTab } from './device-controls-tab.ts';
import { BUILDS_TAB, CONTROLS_TAB, DAILY_TAB, FIGHT_TAB, ICONS_TAB } from './text-tabs.ts';

/** Without `device`, the controls are a terminal's. */
export function createHelpScene(device?: () => InputDevice): Scene {
  const controls = device ? createDeviceControlsTab(device) : CONTROLS_TAB;
  return createTabbedScreen('Help', [controls, FIGHT_TAB, BUILDS_TAB, DAILY_TAB, ICONS_TAB]);
}
