import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import deployed from '../deployed/vitest.config.ts';

export default defineConfig({
  test: {
    ...deployed.test,
    include: ['test/package/*.test.ts'],
    // Packing builds the checkout afresh, under the feet of any other file.
    fileParallelism: false,
    maxConcurrency: availableParallelism(),
    hookTimeout: 600_000,
    testTimeout: 300_000,
  },
});
