import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace a module, so they cannot share theirs. */
const MOCKING = ['test/screens/menu-crowded.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 60_000,
    // Tests in a pseudo-terminal spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        extends: true,
        test: {
          include: ['test/**/*.test.ts'],
          exclude: MOCKING,
          globalSetup: ['test/support/clean-up.js'],
          // Tests share no state, and loading Ink once for each file would double the run.
          isolate: false,
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', './test/support/loader.js'],
        },
      },
      { extends: true, test: { include: MOCKING } },
    ],
  },
});
