import { relative, resolve, sep } from 'node:path';
import type { Metafile } from 'esbuild';
import { packageFile } from './package-files.ts';

const OUR_FOLDERS = ['core', 'games', 'api', 'web', 'infra/stand-ins'].map(
  (folder) => packageFile(folder) + sep,
);

export function displayPath(file: string): string {
  const path = relative('', file);
  return path.startsWith('..') ? file : path;
}

export function ownSourcesIn(metafile: Metafile | undefined): string[] {
  return Object.keys(metafile?.inputs ?? {})
    .filter((input) => input !== '<stdin>')
    .map((input) => fileOf(input))
    .filter(isUsersOwn);
}

/** The file behind one of esbuild's inputs, whose name may end in a query or in attributes. */
export function fileOf(input: string, workingFolder = ''): string {
  return resolve(workingFolder, input.replace(/(\?[\w&=]+)?( with \{.*\})?$/, ''));
}

export function isUsersOwn(file: string): boolean {
  return !isOurs(file) && !/[\\/]node_modules[\\/]/.test(file);
}

export function isOurs(file: string): boolean {
  return OUR_FOLDERS.some((folder) => file.startsWith(folder));
}
