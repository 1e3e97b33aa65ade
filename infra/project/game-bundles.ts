// Each game is first bundled alone, with its packages. The harness and Lambda both run the result,
// so nothing that is done to Turnkeep's own code afterwards can change what a game does.
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, Metafile } from 'esbuild';
import { itemAt } from '../../core/engine/lists.ts';
import { bundle, ZOD_FOLDER } from './bundling.ts';
import { checkFileImports } from './file-imports.ts';
import { isFile } from './file-kinds.ts';
import { checkFileReads } from './file-reads.ts';
import type { GameFiles } from './game-files.ts';
import { fileOf, ownSourcesIn } from './own-sources.ts';
import { packageFile } from './package-files.ts';
import { sourceDigestOf } from './releases/source-digest.ts';

interface GameBundles {
  /** In the order given, ES modules that export `game`, and `metagame` if there is one. */
  bundles: string[];
  /** The user's own files among those that were read. */
  sources: string[];
  /** In the order given, a digest of all that went into each bundle that has a metagame. */
  digests: (string | undefined)[];
}

const standIn = (file: string): string => packageFile('infra', 'stand-ins', file);

export const GAME_OPTIONS = {
  format: 'esm',
  metafile: true,
  // esbuild renames a function or class to minify it, and also where two modules use one name.
  keepNames: true,
  supported: { 'top-level-await': false },
  inject: [standIn('location.ts')],
  alias: {
    fs: standIn('fs.cjs'),
    'node:fs': standIn('fs.cjs'),
    'fs/promises': standIn('fs-promises.cjs'),
    'node:fs/promises': standIn('fs-promises.cjs'),
    // Under its other name, the lean bundle replaces this with the globals.
    'node:stream/web': 'stream/web',
  },
} satisfies BuildOptions;

/** Writes into `outdir`, which the caller removes once it has bundled the games further. */
export function bundleGames(outdir: string, units: readonly GameFiles[]): GameBundles {
  if (units.length === 0) return { bundles: [], sources: [], digests: [] };
  mkdirSync(outdir, { recursive: true });
  // The bundles import the engine by relative paths, which a symbolic link would lead astray.
  const folder = realpathSync(outdir);
  // Otherwise the package.json above this folder would decide what a CommonJS game exports.
  writeFileSync(join(folder, 'package.json'), '{}');
  const entryPoints = units.map(({ game, metagame }, index) => {
    const entryPoint = join(folder, `game${index}.js`);
    const lines = Object.entries({ game, metagame }).flatMap(([name, file]) =>
      file
        ? `import * as ${name}File from ${JSON.stringify(file)};export const ${name} = ${name}File.default;`
        : [],
    );
    writeFileSync(entryPoint, lines.join('\n'));
    return entryPoint;
  });
  const { metafile } = bundle({
    ...GAME_OPTIONS,
    entryPoints,
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    sourcemap: 'linked',
    // A game shares these with the handlers. Zod's `.cjs` files stay in, as `require` needs them.
    external: [
      ...['engine', 'metagame'].map((layer) => packageFile('core', layer, '*')),
      join(ZOD_FOLDER, '*.js'),
    ],
  });
  const bundles = units.map((_, index) => join(folder, `game${index}.mjs`));
  checkFileImports(metafile);
  for (const file of bundles) checkFileReads(file);
  const sources = ownSourcesIn(metafile).filter((file) => !entryPoints.includes(file));
  const digests = units.map(
    ({ metagame }, index) =>
      metagame &&
      sourceDigestOf(realpathSync(metagame), filesBehind(itemAt(entryPoints, index), metafile)),
  );
  return { bundles, sources, digests };
}

/** All that an entry point imports, directly or not, and that goes into its bundle. */
function filesBehind(entryPoint: string, metafile: Metafile | undefined): string[] {
  const { inputs = {} } = metafile ?? {};
  const reached = new Set(Object.keys(inputs).filter((input) => fileOf(input) === entryPoint));
  for (const input of reached) {
    for (const { path, external } of inputs[input]?.imports ?? []) if (!external) reached.add(path);
  }
  const files = [...reached].slice(1).map((input) => fileOf(input));
  return files.filter(isFile);
}
