// Runs a user's TypeScript with no build step. It is synchronous, since a construct must be.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire, SourceMap, type SourceMapPayload } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { BuildOptions } from 'esbuild';
import { GameError } from '../../core/engine/game-error.ts';
import { withSourcePositions, type SourceMaps } from '../../functions/platform/stack-trace.ts';
import { __filename as BUNDLE_FILE } from '../stand-ins/location.ts';
import { bundle } from './bundling.ts';
import { bundleGames } from './game-bundles.ts';
import type { GameFiles } from './game-files.ts';
import { displayPath, isOurs, isUsersOwn, ownSourcesIn } from './own-sources.ts';
import { UserError } from './user-error.ts';

type Exports = Record<string, unknown>;

export interface Modules<Value = unknown> {
  values: Value[];
  /** The user's own files among those that were read. */
  sources: string[];
  sourceMapOf: SourceMaps;
}

export function loadConfig(file: string): Modules {
  const modules = load([file], createRequire(import.meta.url));
  const config = modules.values[0]?.default;
  assertExported(file, config);
  return { ...modules, values: [config] };
}

export interface GameExports {
  game?: unknown;
  metagame?: unknown;
  /** Of the metagame, if there is one. */
  sourceDigest?: string | undefined;
}

export function loadGames(files: readonly GameFiles[]): Modules<GameExports> {
  if (files.length === 0) return { values: [], sources: [], sourceMapOf: () => undefined };
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-games-'));
  try {
    const { bundles, sources, digests } = bundleGames(folder, files);
    // As on Lambda, a `require` that could not be bundled finds only Node's own modules.
    const modules = load(bundles, createRequire(BUNDLE_FILE));
    for (const [index, { game, metagame }] of files.entries()) {
      assertExported(game, modules.values[index]?.game);
      assertExported(metagame, modules.values[index]?.metagame);
    }
    const values = modules.values.map((exports, index) => ({
      ...exports,
      sourceDigest: digests[index],
    }));
    return { ...modules, values, sources };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A release, which has been bundled as a game already. */
export function loadFrozen(file: string): Modules {
  const modules = load([file], createRequire(BUNDLE_FILE));
  return { ...modules, values: [modules.values[0]?.default] };
}

export function loadHooks(file: string): Modules<Exports> {
  return load([file], createRequire(import.meta.url), {
    keepNames: true,
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(BUNDLE_FILE).href) },
  });
}

/** An error's message, and the frames of its stack in the user's own files, or else in a package's. */
export function describeFailure(error: unknown, sourceMapOf: SourceMaps): string {
  if (!(error instanceof Error)) return String(error);
  // The engine names the rule that failed, and the cause says where.
  if (error instanceof GameError && error.cause !== undefined)
    return `${error.message}\n${describeFailure(error.cause, sourceMapOf)}`;
  const frames = (error.stack ?? '')
    .split('\n')
    .filter((line) => /^\s+at .*turnkeep-[\da-f-]+\.js:/.test(line))
    .map((line) => withSourcePositions(line, sourceMapOf));
  const within = (isWanted: (file: string) => boolean): string[] =>
    frames.filter((line) => {
      const file = /(?:\(|at )([^()]+):\d+:\d+\)?$/.exec(line)?.[1];
      return file !== undefined && existsSync(file) && isWanted(resolve(file));
    });
  const own = within(isUsersOwn);
  return [error.message, ...(own.length > 0 ? own : within((file) => !isOurs(file)))].join('\n');
}

function assertExported(file: string | undefined, value: unknown): void {
  if (file === undefined || value !== undefined) return;
  throw new UserError(`${displayPath(file)} needs an \`export default\`.`);
}

function load(
  files: readonly string[],
  require: NodeJS.Require,
  options: BuildOptions = {},
): Modules<Exports> {
  const imports = files.map(
    (file, index) => `import * as file${index} from ${JSON.stringify(file)};`,
  );
  const list = `export default [${files.map((_, index) => `file${index}`).join()}];`;
  const { outputFiles = [], metafile } = bundle({
    ...options,
    stdin: { contents: [...imports, list].join('\n'), resolveDir: process.cwd() },
    // CommonJS would show the code a `module`, which a Lambda bundle does not have.
    format: 'iife',
    globalName: 'turnkeepModules',
    outfile: 'modules.js',
    write: false,
    metafile: true,
  });
  const textOf = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  // A name of its own, so that a stack is never read against the map of another version.
  const filename = `turnkeep-${randomUUID()}.js`;
  let sourceMap: SourceMap | undefined;
  const sourceMapOf: SourceMaps = (file) =>
    file === filename ? (sourceMap ??= parseSourceMap(textOf('.map'))) : undefined;

  try {
    const code = `"use strict";${textOf('.js')}\nreturn turnkeepModules.default;`;
    const body = compileFunction(code, ['require'], { filename });
    const values = body.call(undefined, require) as Exports[];
    return { values, sources: ownSourcesIn(metafile), sourceMapOf };
  } catch (error) {
    throw new UserError(describeFailure(error, sourceMapOf));
  }
}

function parseSourceMap(text: string): SourceMap {
  const payload = JSON.parse(text) as SourceMapPayload;
  return new SourceMap({
    ...payload,
    // They are URLs, in which a space is escaped.
    sources: payload.sources.map((file) => displayPath(resolve(unescape(file)))),
  });
}
