// Each game is first bundled alone, with its packages. The harness and Lambda both run the result,
// so nothing that is done to Turnkeep's own code afterwards can change what a game does.
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, ZOD_FOLDER } from './bundling.ts';
import { checkFileImports } from './file-imports.ts';
import { checkFileReads } from './file-reads.ts';
import { ownSourcesIn } from './own-sources.ts';
import { packageFile } from './package-files.ts';

export interface GameBundles {
  /** For each game's file, an ES module with the same default export. */
  bundles: ReadonlyMap<string, string>;
  /** The user's own files among those that were read. */
  sources: string[];
}

const standIn = (file: string): string => packageFile('infra', 'stand-ins', file);

/** Writes into `outdir`, which the caller removes once it has bundled the games further. */
export function bundleGames(outdir: string, files: readonly string[]): GameBundles {
  if (files.length === 0) return { bundles: new Map(), sources: [] };
  mkdirSync(outdir, { recursive: true });
  // The bundles import the engine by relative paths, which a symbolic link would lead astray.
  const folder = realpathSync(outdir);
  // Otherwise the package.json above this folder would decide what a CommonJS game exports.
  writeFileSync(join(folder, 'package.json'), '{}');
  const entryPoints = files.map((file, index) => {
    const entry = join(folder, `game${index}.js`);
    writeFileSync(
      entry,
      `import * as all from ${JSON.stringify(file)};export default all.default;`,
    );
    return entry;
  });
  const { metafile } = bundle({
    entryPoints,
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    format: 'esm',
    sourcemap: 'linked',
    metafile: true,
    // esbuild renames a function or class to minify it, and also where two modules use one name.
    keepNames: true,
    supported: { 'top-level-await': false },
    // A game shares these with the handlers. Zod's `.cjs` files stay in, as `require` needs them.
    external: [packageFile('core', 'engine', '*'), join(ZOD_FOLDER, '*.js')],
    inject: [standIn('location.ts')],
    alias: {
      fs: standIn('fs.cjs'),
      'node:fs': standIn('fs.cjs'),
      'fs/promises': standIn('fs-promises.cjs'),
      'node:fs/promises': standIn('fs-promises.cjs'),
      // Under its other name, the lean bundle replaces this with the globals.
      'node:stream/web': 'stream/web',
    },
  });
  const bundles = new Map(files.map((file, index) => [file, join(folder, `game${index}.mjs`)]));
  checkFileImports(metafile);
  for (const file of bundles.values()) checkFileReads(file);
  return { bundles, sources: ownSourcesIn(metafile).filter((file) => !entryPoints.includes(file)) };
}
