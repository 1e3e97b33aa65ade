// A path in a config names a game's file, or its folder.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { displayPath } from './own-sources.ts';
import { UserError } from './user-error.ts';

const EXTENSIONS = ['ts', 'js', 'mjs'];

export interface GameFiles {
  game: string;
  metagame?: string | undefined;
}

export function gameFilesAt(path: string): GameFiles {
  if (!existsSync(path)) throw new UserError(`There is no file ${displayPath(path)}.`);
  if (isFile(path)) {
    // Without its metagame, the game would take any entry and pay nothing.
    const metagame = parse(path).name === 'game' && findIn(dirname(path), 'metagame');
    if (!metagame) return { game: path };
    throw new UserError(
      `${displayPath(metagame)} would be left out. Name the folder that holds it.`,
    );
  }
  const game = findIn(path, 'game');
  if (game) return { game, metagame: findIn(path, 'metagame') };
  throw new UserError(`The folder ${displayPath(path)} has no game.ts.`);
}

function findIn(folder: string, name: string): string | undefined {
  return EXTENSIONS.map((extension) => join(folder, `${name}.${extension}`)).find(isFile);
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
