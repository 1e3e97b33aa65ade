import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  test: {
    include: ['test/docs/*.test.ts'],
    globalSetup: 'test/support/build-once.ts',
    maxConcurrency: availableParallelism() + 1,
    testTimeout: 300_000,
    env: base.test.env,
  },
});
