import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], exclude: string[], testTimeout: number, env = {}) => ({
  test: {
    name,
    include,
    exclude,
    testTimeout,
    hookTimeout: testTimeout,
    env,
    setupFiles: ['test/setup.ts'],
    // No test mocks a module, and a fresh process for each file would cost a quarter of the time.
    isolate: false,
  },
});

/** These start the program hundreds of times, or solve many recorded cases, so they run with the integration tests. */
const SLOW = [
  'test/cli/**/*.test.ts',
  'test/contract.test.ts',
  'test/docs.test.ts',
  'test/hex/theorems.test.ts',
  'test/instances/run.test.ts',
  'test/promises/stopped-searches.test.ts',
  'test/windows/variants.test.ts',
];

export default defineConfig({
  test: {
    // The default leaves a core idle.
    maxWorkers: '100%',
    projects: [
      project('unit', ['test/**/*.test.ts'], ['test/integration/**', 'test/consumers/**', ...SLOW], 120_000),
      project('integration', ['test/integration/**/*.test.ts', ...SLOW], [], 300_000),
      project('consumers', ['test/consumers/**/*.test.ts'], [], 900_000),
      project('fuzz', ['test/**/*.fuzz.test.ts'], [], 3_600_000, { FUZZ_SCALE: '50' }),
    ],
  },
});
