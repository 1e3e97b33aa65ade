// Runs a user's TypeScript with no build step. It is synchronous, since a construct must be.
import { randomUUID } from 'node:crypto';
import { createRequire, SourceMap, type SourceMapPayload } from 'node:module';
import { relative, resolve, sep } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Metafile } from 'esbuild';
import { withSourcePositions, type SourceMaps } from '../../functions/platform/stack-trace.ts';
import { bundle } from './bundling.ts';
import { packageFile } from './package-files.ts';
import { UserError } from './user-error.ts';

type Exports = Record<string, unknown>;

export interface Modules<Value = unknown> {
  values: Value[];
  /** The user's own files among those that were read. */
  sources: string[];
  sourceMapOf: SourceMaps;
}

export function displayPath(file: string): string {
  const path = relative('', file);
  return path.startsWith('..') ? file : path;
}

export function loadDefaultExports(files: readonly string[]): Modules {
  const modules = loadModules(files);
  const values = modules.values.map(({ default: value }, index) => {
    if (value !== undefined) return value;
    throw new UserError(`${displayPath(files[index] ?? '')} needs an \`export default\`.`);
  });
  return { ...modules, values };
}

export function loadModules(files: readonly string[]): Modules<Exports> {
  if (files.length === 0) return { values: [], sources: [], sourceMapOf: () => undefined };
  const imports = files.map(
    (file, index) => `import * as file${index} from ${JSON.stringify(file)};`,
  );
  const list = `export default [${files.map((_, index) => `file${index}`).join()}];`;
  const { outputFiles = [], metafile } = bundle({
    stdin: { contents: [...imports, list].join('\n'), resolveDir: process.cwd() },
    format: 'cjs',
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

  const values = run(textOf('.js'), filename, sourceMapOf);
  return { values, sources: ownSourcesIn(metafile), sourceMapOf };
}

export function ownSourcesIn(metafile: Metafile | undefined): string[] {
  return Object.keys(metafile?.inputs ?? {})
    .filter((file) => file !== '<stdin>')
    .map((file) => resolve(file))
    .filter(isUsersOwn);
}

/** An error's message, and the frames of its stack that lie in the user's own files. */
export function describeFailure(error: unknown, sourceMapOf: SourceMaps): string {
  if (!(error instanceof Error)) return String(error);
  const frames = (error.stack ?? '')
    .split('\n')
    .filter((line) => /^\s+at .*turnkeep-[\da-f-]+\.js:/.test(line))
    .map((line) => withSourcePositions(line, sourceMapOf))
    .filter((line) => {
      const file = /(?:\(|at )([^()]+):\d+:\d+\)?$/.exec(line)?.[1];
      return file !== undefined && !/^(turnkeep-|<stdin>)/.test(file) && isUsersOwn(resolve(file));
    });
  return [error.message, ...frames].join('\n');
}

function run(code: string, filename: string, sourceMapOf: SourceMaps): Exports[] {
  const module = { exports: { default: [] } };
  try {
    const body = compileFunction(`"use strict";${code}`, ['module', 'require'], { filename });
    body.call(undefined, module, createRequire(import.meta.url));
  } catch (error) {
    throw new UserError(describeFailure(error, sourceMapOf));
  }
  return module.exports.default;
}

function parseSourceMap(text: string): SourceMap {
  const payload = JSON.parse(text) as SourceMapPayload;
  return new SourceMap({
    ...payload,
    sources: payload.sources.map((file) => displayPath(resolve(file))),
  });
}

function isUsersOwn(file: string): boolean {
  const isOurs = ['core', 'api'].some((folder) => file.startsWith(packageFile(folder) + sep));
  return !isOurs && !/[\\/]node_modules[\\/]/.test(file);
}
