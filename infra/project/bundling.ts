// How a user's imports are resolved: the same when their game is loaded here as when it is deployed.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { buildSync, type BuildFailure, type BuildOptions, type BuildResult } from 'esbuild';
import { HOW_TO_IMPORT } from '../stand-ins/way-out.ts';
import { packageFile } from './package-files.ts';
import { UserError } from './user-error.ts';

export const ZOD_FOLDER = dirname(createRequire(import.meta.url).resolve('zod/package.json'));

/** The sources, so that a bundle holds one copy of the engine, and only what it uses of it. */
export const PACKAGE_ENTRIES = {
  turnkeep: packageFile('core', 'index.ts'),
  'turnkeep/kit': packageFile('core', 'kit.ts'),
  'turnkeep/client': packageFile('api', 'index.ts'),
  'turnkeep/core': packageFile('games', 'core.ts'),
};

const SHARED = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // The SDK's CommonJS build would `require`, which an ES module cannot.
  mainFields: ['module', 'main'],
  alias: PACKAGE_ENTRIES,
  // For a project that has not installed zod itself.
  nodePaths: [dirname(ZOD_FOLDER)],
  // Its `dataurl` would match Vitest, but may choose percent escapes over base64.
  loader: { '.wasm': 'base64' },
  sourcemap: 'external',
  sourcesContent: false,
  logLevel: 'silent',
} satisfies BuildOptions;

/** Throws a UserError that names each file and line at fault. */
export function bundle(options: BuildOptions, howToImport = HOW_TO_IMPORT): BuildResult {
  try {
    const alias = { ...SHARED.alias, ...options.alias };
    return buildSync({ ...SHARED, absWorkingDir: process.cwd(), ...options, alias });
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    const lines = errors.map(({ location, text }) => {
      const place = location ? `${location.file}:${location.line}:${location.column + 1}: ` : '';
      return place + reworded(text, howToImport);
    });
    throw new UserError([...new Set(lines)].join('\n'));
  }
}

/** For these, esbuild speaks of settings that a user cannot change. */
function reworded(text: string, howToImport: string): string {
  if (text.startsWith('Top-level await')) {
    return 'Top-level `await` is not supported, since Turnkeep loads this file synchronously. Import what it waits for, or use a synchronous call such as `new WebAssembly.Module`. See docs/imports.md in the turnkeep package.';
  }
  // Rules and hooks are bundled for Node, and so never get this.
  if (text.startsWith('Could not resolve "node:')) return `${text}. Screens run in a browser.`;
  const [, extension] = /^No loader is configured for (".*") files/.exec(text) ?? [];
  return extension ? `Cannot import a ${extension} file. ${howToImport}` : text;
}
