import { defineConfig } from 'vitest/config';

/** A suite that runs the bundled game. Its tests mostly wait, so several files run at once. */
const programSuite = (name, options) => ({
  extends: true,
  test: {
    name,
    include: [`tests/${name}/src/**/*.test.ts`],
    globalSetup: 'tests/integration/src/testing/build-bundle.ts',
    // The game runs in processes of its own, so test files can share a worker and its imports.
    isolate: false,
    maxConcurrency: 4,
    testTimeout: 300_000,
    ...options,
  },
});

const projects = [
  {
    extends: true,
    test: {
      name: 'unit',
      include: [
        '{apps,packages}/*/src/**/*.test.ts',
        'tests/{architecture,bench}/src/**/*.test.ts',
      ],
    },
  },
  // Vitest requires projects with different worker counts to run in separate groups.
  programSuite('integration', { maxWorkers: 3, sequence: { groupOrder: 1 } }),
  programSuite('e2e', { maxWorkers: 3, sequence: { groupOrder: 2 } }),
];

export default defineConfig({
  test: {
    // Whole runs and real processes take seconds on a busy machine. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects,
  },
});
