import type { Part } from './row.ts';

/** By the name that `pnpm bench NAME` takes. Each loads only its own code. */
export const PARTS: Record<string, () => Promise<{ measure: Part }>> = {
  renderer: () => import('./renderer/contest.ts'),
  frame: () => import('./whole-frame.ts'),
  replay: () => import('./replay.ts'),
  output: () => import('./output.ts'),
  latency: () => import('./process/latency.ts'),
  lan: () => import('./lan/lan.ts'),
  'start-up': () => import('./process/start-up.ts'),
  memory: () => import('./process/memory.ts'),
  hour: () => import('./process/hour.ts'),
  simulation: () => import('./simulation-speed.ts'),
  crowd: () => import('./simulation-crowd.ts'),
  proofs: () => import('./proofs.ts'),
};
