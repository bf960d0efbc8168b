import type { MeasurePart } from './results-table.ts';

/** The benchmarks, by the name that `pnpm bench NAME` takes. Each loads only its own code. */
export const BENCHMARK_PARTS: Record<string, () => Promise<{ measure: MeasurePart }>> = {
  renderer: () => import('./renderer/compare-renderers.ts'),
  frame: () => import('./frame-time.ts'),
  masteries: () => import('./mastery-frame-time.ts'),
  replay: () => import('./replay-size-and-seek.ts'),
  export: () => import('./clip-export.ts'),
  ghost: () => import('./ghost-decoding.ts'),
  output: () => import('./output-bytes.ts'),
  sound: () => import('./sound-mixing.ts'),
  pixels: () => import('./pixel-look.ts'),
  latency: () => import('./bundled-game/key-latency.ts'),
  speaker: () => import('./speaker/measure-speaker.ts'),
  lan: () => import('./lan/measure-lan.ts'),
  'lan-load': () => import('./lan-load/measure-lan-load.ts'),
  'start-up': () => import('./bundled-game/start-up-time.ts'),
  memory: () => import('./bundled-game/peak-memory.ts'),
  hour: () => import('./bundled-game/memory-growth.ts'),
  'web-load': () => import('./browser/first-load.ts'),
  'web-frame': () => import('./browser/frame-script-time.ts'),
  simulation: () => import('./simulation/headless-speed.ts'),
  crowd: () => import('./simulation/entity-scaling.ts'),
  proofs: () => import('./proof-solver.ts'),
  'proofs-release': () => import('./proof-solver-release.ts'),
  'proof-crowd': () => import('./proof-scaling.ts'),
};
