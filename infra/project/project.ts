// A project is a list of games, from a `turnkeep.config.ts` or from a program's own values.
//
//   const { games } = loadProject(findConfig());
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import type { DescribedGame } from '../../api/game-list.ts';
import { ownActionsOf } from '../../api/own-actions.ts';
import type { Provider } from '../../api/players.ts';
import type { Site } from '../../api/web-headers.ts';
import { checkDefinition } from '../../core/engine/check-definition.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import { itemAt } from '../../core/engine/lists.ts';
import { rulesOf } from '../../core/engine/rules.ts';
import { isRecord, nameSchema } from '../../core/engine/schemas.ts';
import { quote } from '../../core/engine/text.ts';
import { parseInput } from '../../core/engine/validation/parse-input.ts';
import { checkMetagame } from '../../core/metagame/check-metagame.ts';
import {
  isMetagame,
  metagameRulesOf,
  type AnyMetagame,
  type MetagameRules,
} from '../../core/metagame/metagame.ts';
import { randomId } from '../../functions/platform/keys.ts';
import type { SourceMaps } from '../../functions/platform/stack-trace.ts';
import { BUILT_IN } from '../../games/index.ts';
import { BUILT_IN_NAMES } from '../../games/names.ts';
import { isFile, isFolder } from './file-kinds.ts';
import { gameFilesAt, type GameFiles } from './game-files.ts';
import { readHooks, type ProjectHooks } from './hooks.ts';
import { loadConfig, loadGames, type GameExports } from './load-modules.ts';
import { displayPath } from './own-sources.ts';
import { packageFile } from './package-files.ts';
import { providersSchema } from './providers.ts';
import { indexFileIn, releasesFolderOf } from './releases/release-folder.ts';
import { joinReleases, type GameReleases } from './releases/released-game.ts';
import { reportingIn, UserError } from './user-error.ts';

const CONFIG_FILES = ['ts', 'js', 'mjs'].map((extension) => `turnkeep.config.${extension}`);

const configSchema = z.strictObject({
  title: z.optional(nameSchema),
  games: z.array(z.string()),
  hooks: z.optional(z.string()),
  signIn: z.optional(providersSchema),
});

export interface ProjectGame {
  game: AnyGame;
  metagame?: (AnyMetagame & Pick<MetagameRules, 'sourceDigest'>) | undefined;
  /** Where their default exports are, unless a program gave them as values. */
  files?: GameFiles;
  isBuiltIn?: boolean;
  /** Only a game that a config names by its path has them. */
  releases?: GameReleases | undefined;
}

export interface Project {
  /** The name of the browser client's site. */
  title?: string | undefined;
  games: readonly ProjectGame[];
  hooks?: ProjectHooks | undefined;
  signIn?: readonly Provider[] | undefined;
  /** The config, each game's folder, the releases, and every file of the user's that went into a game or a hook. */
  sources: readonly string[];
  sourceMapOf: SourceMaps;
}

export const BUILT_IN_GAMES = Object.entries(BUILT_IN).map(([name, value]): ProjectGame => {
  const files = gameFilesAt(packageFile('games', name));
  const parts = isMetagame(value) ? { game: value.game, metagame: value } : { game: value };
  return { ...parts, files, isBuiltIn: true };
});

/** The one that is named, or else the working folder's, if it has one. */
export function findConfig(named?: string): string | undefined {
  if (named === undefined) return CONFIG_FILES.map((file) => resolve(file)).find(existsSync);
  if (isFile(named)) return resolve(named);
  throw new UserError(`There is no config file ${quote(named)}.`);
}

/** Without a config, the built-in games. */
export function loadProject(config: string | undefined): Project {
  if (config === undefined) return projectOf(BUILT_IN_NAMES);
  const settings = loadConfig(config);
  const {
    title,
    games: names,
    hooks: hooksFile,
    signIn,
  } = reportingIn(config, () => parseInput(configSchema, settings.values[0]));
  const fileOf = (name: string): string => resolve(dirname(config), name);
  const paths = [...new Set(names.filter(isPath).map(fileOf))];
  const files = paths.map((path) => reportingIn(config, () => gameFilesAt(path)));
  if (hooksFile !== undefined && !isFile(fileOf(hooksFile))) {
    throw new UserError(
      `${displayPath(config)}: There is no file ${displayPath(fileOf(hooksFile))}.`,
    );
  }

  const { values, sources, sourceMapOf } = loadGames(files);
  const working = names.map((name): ProjectGame => {
    if (!isPath(name)) return reportingIn(config, () => builtInGame(name));
    const index = paths.indexOf(fileOf(name));
    return checkedFiles(itemAt(files, index), itemAt(values, index));
  });
  reportingIn(config, () => checkNames(working));
  const releasesFolder = releasesFolderOf(config);
  const sourceMaps = [sourceMapOf];
  const games = working.map((listed) => released(listed, releasesFolder, sourceMaps));
  const hooks = hooksFile === undefined ? undefined : readHooks(fileOf(hooksFile));
  const allSources = [
    ...settings.sources,
    ...sources,
    ...paths.filter((path) => !isFile(path)),
    ...(hooks?.sources ?? []),
    ...(isFolder(releasesFolder) ? [indexFileIn(releasesFolder)] : []),
    ...games.flatMap(({ releases }) => releases?.all.map(({ file }) => file) ?? []),
  ];
  return {
    title,
    games,
    hooks,
    signIn,
    sources: allSources,
    sourceMapOf: (file) => sourceMaps.map((mapOf) => mapOf(file)).find(Boolean),
  };
}

export function projectOf(given: readonly (AnyGame | AnyMetagame | string)[]): Project {
  const games = given.map((value): ProjectGame => {
    if (typeof value === 'string') return builtInGame(value);
    const shipped = BUILT_IN_GAMES.find(
      ({ game, metagame }) => value === game || value === metagame,
    );
    if (shipped) return shipped;
    if (!isRecord(value) || !isMetagame(value)) return checkedGame(value);
    // Its source is unknown, so it counts as changed each time.
    return checkedMetagame({ ...checkedGame(value.game), metagame: value }, randomId());
  });
  checkNames(games);
  return { games, sources: [], sourceMapOf: () => undefined };
}

/** For a command that needs no server, the built-in games are at hand whatever the config lists. */
export function knownGames({ games }: Project): ProjectGame[] {
  const names = games.map(({ game }) => game.name);
  return [...games, ...BUILT_IN_GAMES.filter(({ game }) => !names.includes(game.name))];
}

/** What a game's routes are derived from. */
export function apiOf({ game, metagame, isBuiltIn = false }: ProjectGame): DescribedGame {
  return {
    game: rulesOf(game),
    isBuiltIn,
    ...(metagame && { metagame: metagameRulesOf(metagame) }),
  };
}

/** What the browser client's security policy depends on. */
export function siteOf({ games, signIn = [] }: Project): Site {
  const hasOwnScreens = games.some(({ files, isBuiltIn }) => files?.screens && !isBuiltIn);
  return { providers: signIn, hasOwnScreens };
}

function builtInGame(name: string): ProjectGame {
  const shipped = BUILT_IN_GAMES.find(({ game }) => game.name === name);
  if (shipped) return shipped;
  throw new UserError(
    `${quote(name)} is not a built-in game; those are ${BUILT_IN_NAMES.join(', ')}. A config names a game of your own by its path, such as "./games/nim.ts".`,
  );
}

function released(listed: ProjectGame, folder: string, sourceMaps: SourceMaps[]): ProjectGame {
  const { files, metagame, isBuiltIn } = listed;
  if (!files || isBuiltIn) return listed;
  const { game, releases } = joinReleases(
    folder,
    { game: listed.game, file: files.game },
    sourceMaps,
  );
  return { ...listed, game, metagame: metagame && { ...metagame, game }, releases };
}

function checkedFiles(
  files: GameFiles,
  { game, metagame, sourceDigest }: GameExports,
): ProjectGame {
  const listed = { ...reportingIn(files.game, () => checkedGame(game)), files };
  if (!files.metagame) return listed;
  return reportingIn(files.metagame, () =>
    checkedMetagame({ ...listed, metagame: metagame as AnyMetagame }, sourceDigest),
  );
}

function checkedGame(game: unknown): ProjectGame {
  if (isRecord(game) && 'game' in game) {
    throw new UserError(
      'It exports a metagame. Name the folder that holds `game.ts` and `metagame.ts`.',
    );
  }
  checkDefinition(game);
  return { game: game as AnyGame };
}

function checkedMetagame(listed: ProjectGame, sourceDigest: string | undefined): ProjectGame {
  checkMetagame(listed.metagame);
  if (listed.metagame?.game !== listed.game) {
    throw new UserError(
      '`defineMetagame` must be given the default export of the `game.ts` beside it.',
    );
  }
  ownActionsOf(apiOf(listed));
  return { ...listed, metagame: { ...listed.metagame, sourceDigest } };
}

function checkNames(games: readonly ProjectGame[]): void {
  const names = games.map(({ game }) => game.name);
  if (names.length === 0) throw new UserError('`games` must list at least one game.');
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) throw new UserError(`Two games are named ${quote(twice)}.`);
}

function isPath(name: string): boolean {
  return /[./\\]/.test(name);
}
