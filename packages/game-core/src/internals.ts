// Direct access to the run state and its tick, without a Match. Benchmarks and the soak use it to set
// up a fight by hand.
export { createRun } from './state/create-run.ts';
export type { RunState } from './state/run-state.ts';
export { step } from './step.ts';
export { takeUpgrade } from './systems/player/upgrades.ts';
export { projectView } from './view/project-view.ts';
export { summarizeRun } from './view/summary.ts';
