import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export async function bundleWeb(outdir: string): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
    entryPoints: ['web/index.html', 'web/favicon.svg', 'web/main.tsx', 'web/style.css'],
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir,
    bundle: true,
    // The chart library is a chunk of its own, which only the statistics load.
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
}
