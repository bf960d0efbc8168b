// What screens are built from: action lists, widgets, and text for numbers and times.
export * from './actions.ts';
export * from './confirm-guard.ts';
export * from './format.ts';
export * from './requests.ts';
export * from './screen.ts';
export * from './widgets/cycle-item.ts';
export * from './widgets/form.ts';
export * from './widgets/grid.ts';
export * from './widgets/menu.ts';
export * from './widgets/tabs.ts';
