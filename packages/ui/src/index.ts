// What screens are built from: action lists, widgets, and text for numbers and times.
export { actionRegion, backAction, confirmAction, hintsOf, keyAction } from './actions.ts';
export type { ActionKey, ActionList, ScreenAction } from './actions.ts';
export { createConfirmGuard, type ConfirmGuard } from './confirm-guard.ts';
export { escapeBraces, formatCount, formatDate, formatDuration, formatNumber } from './format.ts';
export { closeScene, pushScene, replaceScene, withoutRequests } from './requests.ts';
export { createScreen, handleCommand, handleCommands, type ScreenDefinition } from './screen.ts';
export { cycleItem } from './widgets/cycle-item.ts';
export { createForm, formActions, type Form, type FormField } from './widgets/form.ts';
export { createGrid } from './widgets/grid.ts';
export { createMenu, type Menu, type MenuEntry } from './widgets/menu.ts';
export { createTabbedScreen, type Tab } from './widgets/tabs.ts';
