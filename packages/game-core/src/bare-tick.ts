// The state and its tick with no Bout round them, for benchmarks that set a scene by hand.
export { createRun } from './state/create-run.ts';
export type { RunState } from './state/run-state.ts';
export { step } from './step.ts';
export { project } from './view/project.ts';
