// A project is a list of games, from a `turnkeep.config.ts` or from a program's own values.
//
//   const { games } = loadProject(findConfig());
import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import type { Provider } from '../../api/players.ts';
import { checkDefinition } from '../../core/engine/check-definition.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import { rulesOf } from '../../core/engine/rules.ts';
import { quote } from '../../core/engine/text.ts';
import { parseInput } from '../../core/engine/validation/parse-input.ts';
import type { SourceMaps } from '../../functions/platform/stack-trace.ts';
import { BUILT_IN_GAMES } from './built-in-games.ts';
import { readHooks, type ProjectHooks } from './hooks.ts';
import { loadConfig, loadGames } from './load-modules.ts';
import { displayPath } from './own-sources.ts';
import { providersSchema } from './providers.ts';
import { messageOf, UserError } from './user-error.ts';

const CONFIG_FILES = ['ts', 'js', 'mjs'].map((extension) => `turnkeep.config.${extension}`);

const configSchema = z.strictObject({
  games: z.array(z.string()),
  hooks: z.optional(z.string()),
  signIn: z.optional(providersSchema),
});

export interface ProjectGame {
  game: AnyGame;
  /** The file whose default export it is, if it came from one. */
  file?: string;
}

export interface Project {
  games: readonly ProjectGame[];
  hooks?: ProjectHooks | undefined;
  signIn?: readonly Provider[] | undefined;
  /** The config and every file of the user's that went into a game or a hook. */
  sources: readonly string[];
  sourceMapOf: SourceMaps;
}

/** The one that is named, or else the working folder's, if it has one. */
export function findConfig(named?: string): string | undefined {
  if (named === undefined) return CONFIG_FILES.map((file) => resolve(file)).find(existsSync);
  if (isFile(named)) return resolve(named);
  throw new UserError(`There is no config file ${quote(named)}.`);
}

/** Without a config, the built-in games. */
export function loadProject(config: string | undefined): Project {
  if (config === undefined) return projectOf(BUILT_IN_GAMES);
  const settings = loadConfig(config);
  const {
    games: names,
    hooks: hooksFile,
    signIn,
  } = reportingIn(config, () => parseInput(configSchema, settings.values[0]));
  const fileOf = (name: string): string => resolve(dirname(config), name);
  const files = [...new Set(names.filter(isPath).map(fileOf))];
  const missing = [...files, ...(hooksFile === undefined ? [] : [fileOf(hooksFile)])].find(
    (file) => !isFile(file),
  );
  if (missing)
    throw new UserError(`${displayPath(config)}: There is no file ${displayPath(missing)}.`);

  const { values, sources, sourceMapOf } = loadGames(files);
  const games = names.map((name): ProjectGame => {
    if (!isPath(name)) return { game: reportingIn(config, () => builtInGame(name)) };
    const file = fileOf(name);
    return { game: reportingIn(file, () => checked(values[files.indexOf(file)])), file };
  });
  reportingIn(config, () => checkNames(games));
  const hooks = hooksFile === undefined ? undefined : readHooks(fileOf(hooksFile));
  const allSources = [...settings.sources, ...sources, ...(hooks?.sources ?? [])];
  return { games, hooks, signIn, sources: allSources, sourceMapOf };
}

export function projectOf(given: readonly (AnyGame | string)[]): Project {
  const games = given.map((game) => ({
    game: typeof game === 'string' ? builtInGame(game) : checked(game),
  }));
  checkNames(games);
  return { games, sources: [], sourceMapOf: () => undefined };
}

/** For a command that needs no server, the built-in games are at hand whatever the config lists. */
export function knownGames({ games }: Project): AnyGame[] {
  const own = games.map(({ game }) => game);
  return [...own, ...BUILT_IN_GAMES.filter(({ name }) => own.every((game) => game.name !== name))];
}

function builtInGame(name: string): AnyGame {
  const game = BUILT_IN_GAMES.find((candidate) => candidate.name === name);
  if (game) return game;
  const known = BUILT_IN_GAMES.map((other) => other.name).join(', ');
  throw new UserError(
    `${quote(name)} is not a built-in game; those are ${known}. A config names a game of your own by its path, such as "./games/nim.ts".`,
  );
}

function checked(game: unknown): AnyGame {
  checkDefinition(game);
  const { name, builtIn } = rulesOf(game as AnyGame);
  // Its routes and its stored data go by its name.
  if (builtIn && !BUILT_IN_GAMES.some((other) => other.name === name)) {
    throw new UserError(`${quote(name)} is a built-in game under another name, which cannot work.`);
  }
  return game as AnyGame;
}

function checkNames(games: readonly ProjectGame[]): void {
  const names = games.map(({ game }) => game.name);
  if (names.length === 0) throw new UserError('`games` must list at least one game.');
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) throw new UserError(`Two games are named ${quote(twice)}.`);
}

/** Puts the file's name before the message of any error. */
function reportingIn<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new UserError(`${displayPath(file)}: ${messageOf(error)}`);
  }
}

function isPath(name: string): boolean {
  return /[./\\]/.test(name);
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
