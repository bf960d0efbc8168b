import { defineConfig } from 'vitest/config';

const unit = {
  name: 'unit',
  include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/{architecture,bench}/src/**/*.test.ts'],
  // A host that runs from the source would build the site.
  env: { VOID_GLADIATOR_NO_PAGE: '1' },
};

/** A suite that runs the bundled game. Its tests mostly wait, so several files run at once. */
const programSuite = (name, groupOrder) => ({
  name,
  include: [`tests/${name}/src/**/*.test.ts`],
  globalSetup: 'tests/integration/src/testing/build-bundle.ts',
  maxWorkers: 3,
  maxConcurrency: 4,
  testTimeout: 300_000,
  // Vitest requires projects with different worker counts to run in separate groups.
  sequence: { groupOrder },
});

export default defineConfig({
  test: {
    // Test files share a worker and its imports, which is much faster. So no test may mock a module.
    isolate: false,
    // No test may listen, announce or search beyond loopback, even if random keys reach Co-op.
    env: { VOID_GLADIATOR_BIND: '127.0.0.1' },
    restoreMocks: true,
    unstubEnvs: true,
    // Whole runs and real processes take seconds on a busy machine. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [unit, programSuite('integration', 1), programSuite('e2e', 2)].map((test) => ({
      extends: true,
      test,
    })),
  },
});
