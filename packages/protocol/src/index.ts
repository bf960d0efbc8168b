// The contracts between packages: commands in, Views out, and the scenes and messages around them.
export * from './arena.ts';
export * from './bindings.ts';
export * from './checkpoint.ts';
export * from './command.ts';
export * from './figures.ts';
export type * from './frame.ts';
export * from './grid.ts';
export * from './input.ts';
export * from './menu.ts';
export * from './playback.ts';
export type * from './looks.ts';
export type * from './run.ts';
export type * from './scene.ts';
export type * from './screen.ts';
export * from './settings.ts';
export type * from './view.ts';
export type * from './wire.ts';
