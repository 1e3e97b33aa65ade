// Builds what the package ships, apart from its types: the command line, the exports and the client.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleWeb } from '../infra/bundle-web.ts';

rmSync('dist/lib', { recursive: true, force: true });
await bundleWeb('dist/web');
await build({
  entryPoints: {
    cli: 'harness/cli/main.ts',
    'simulate-worker': 'harness/cli/simulate-worker.ts',
    core: 'core/index.ts',
    client: 'api/index.ts',
    harness: 'harness/index.ts',
  },
  outdir: 'dist/lib',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  charset: 'utf8',
});
