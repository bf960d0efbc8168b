import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Whole runs and real processes take seconds on a busy machine. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
