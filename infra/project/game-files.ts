// A path in a config names a game's file, or its folder.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { displayPath } from './own-sources.ts';
import { UserError } from './user-error.ts';

const EXTENSIONS = ['ts', 'js', 'mjs'];

export interface GameFiles {
  game: string;
  metagame?: string | undefined;
}

export function gameFilesAt(path: string): GameFiles {
  if (isFile(path)) return { game: path };
  if (!existsSync(path)) throw new UserError(`There is no file ${displayPath(path)}.`);
  const find = (name: string): string | undefined =>
    EXTENSIONS.map((extension) => join(path, `${name}.${extension}`)).find(isFile);
  const game = find('game');
  if (game) return { game, metagame: find('metagame') };
  throw new UserError(`The folder ${displayPath(path)} has no game.ts.`);
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
