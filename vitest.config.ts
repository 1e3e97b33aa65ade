import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  test: {
    // The example games import the package by its name.
    alias: [
      { find: /^turnkeep$/, replacement: source('core/index.ts') },
      { find: /^turnkeep\/testing$/, replacement: source('core/testing/index.ts') },
    ],
    include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
    // These need more than Node, or a synthesis first; each has a script of its own.
    exclude: [
      'test/browser/**',
      'test/clients/**',
      'test/deployed/**',
      'test/emulator/**',
      'test/package/**',
      '**/node_modules/**',
    ],
    globalSetup: 'test/support/build-once.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  },
});
