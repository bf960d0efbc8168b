// The code that plays, records and draws a fight. `release-build.ts` loads the same from an earlier release.
export { createAutopilot } from '@void-gladiator/autopilot';
export { DEFAULT_RUN, LOOKS } from '@void-gladiator/content';
export { createRun, projectView, step } from '@void-gladiator/game-core/internals';
export { createViewEncoder } from '@void-gladiator/protocol';
export { createAnsiRenderer } from '@void-gladiator/renderer-ansi';
export { createReplayCompressor } from '@void-gladiator/replay';
