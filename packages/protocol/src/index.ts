// The types that packages use to talk to each other, with their schemas and codecs. Start with
// command.ts (input to the simulation), view.ts (its output) and scene.ts (a screen of the game).
export { TICKS_PER_SECOND } from '@void-gladiator/shared';
export * from './arena-size.ts';
export * from './board-view.ts';
export * from './run-checkpoint.ts';
export * from './checkpoint-migration.ts';
export * from './command.ts';
export type * from './frame.ts';
export * from './input.ts';
export * from './parse-json.ts';
export type * from './replay-playback.ts';
export * from './hit-regions.ts';
export * from './looks.ts';
export * from './pixel-art.ts';
export * from './run.ts';
export type * from './scene.ts';
export type * from './screen-view.ts';
export * from './settings.ts';
export { RunSummarySchema } from './schemas/run-summary-schema.ts';
export type * from './match.ts';
export type * from './saved-run.ts';
export type * from './view.ts';
export { replaceControlCharacters, printableTextSchema } from './control-characters.ts';
export { MAX_PLAYERS } from './max-players.ts';
export { CommandSchema } from './schemas/command-schema.ts';
export { LooksSchema } from './schemas/looks-schema.ts';
export { createViewDecoder, createViewEncoder, quantizeView } from './view-codec/view-codec.ts';
export * from './lan/sessions.ts';
