// Making releases, for synthesis and for `turnkeep release`.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { featuresOf, languagesOf } from '../core/engine/features.ts';
import { UNRELEASED } from '../core/engine/releases.ts';
import { rulesOf } from '../core/engine/rules.ts';
import { bundleFunctions } from './bundle-functions.ts';
import { displayPath } from './project/own-sources.ts';
import { loadProject, type Project, type ProjectGame } from './project/project.ts';
import { freeze } from './project/releases/freeze.ts';
import { writeRelease, type FrozenRelease } from './project/releases/release-file.ts';
import { isFolder } from './project/file-kinds.ts';
import { releaseFileIn, releasesFolderOf, updateIndex } from './project/releases/release-folder.ts';
import { nextNumber } from './project/releases/released-game.ts';
import { planRoutes } from './project/route-plans.ts';
import { UserError } from './project/user-error.ts';

interface Released {
  /** With the new releases. */
  project: Project;
  /** For the author. */
  notice: string;
}

export function hasChanged({ releases }: ProjectGame): boolean {
  return releases?.stamp.rulesDigest === UNRELEASED;
}

/** The project as it is to be deployed, with every change to its games released. */
export function releaseForSynthesis(config: string | undefined): Released {
  const project = loadProject(config);
  const changed = project.games.filter(hasChanged);
  if (config === undefined || changed.length === 0) return { project, notice: '' };
  if (!isCi()) return release(config, changed);

  const folder = releasesFolderOf(config);
  const names = changed.map(({ game }) => game.name).join(', ');
  const remedy = `Run \`npx --no turnkeep release\` on your own machine, and commit ${displayPath(folder)}.`;
  if (isFolder(folder)) {
    throw new UserError(
      `The code of ${names} has changed since its last release, and one that is made in CI would be lost. ${remedy}`,
    );
  }
  // Matches that named a release which is then lost could never be played again.
  const games = project.games.map((listed) => ({ ...listed, releases: undefined }));
  const notice = `CI is set, so ${names} is deployed without releases, and a later change to its code will be refused, since running matches would follow it. ${remedy}`;
  return { project: { ...project, games }, notice };
}

/** Makes a release of each game, or else of none. */
export function release(config: string, games: readonly ProjectGame[], fixes?: number): Released {
  const folder = releasesFolderOf(config);
  const names = games.map(({ game }) => game.name);
  const written: FrozenRelease[] = [];
  try {
    for (const listed of games) {
      const draft = draftOf(folder, listed, fixes);
      writeRelease(draft);
      written.push(draft);
    }
    const project = loadProject(config);
    assertDeployable(project, names);
    updateIndex(folder, names);
    const lines = written.map(
      ({ game, number, file }) => `Made release ${number} of ${game}: ${displayPath(file)}`,
    );
    return {
      project,
      notice: [...lines, `Commit ${displayPath(folder)}, since matches will need it.`].join('\n'),
    };
  } catch (error) {
    for (const { file } of written) removeWithEmptyFolders(file, folder);
    throw error;
  }
}

function draftOf(folder: string, listed: ProjectGame, fixes: number | undefined): FrozenRelease {
  const { game, files, releases } = listed;
  const rules = { ...rulesOf(game), releases: undefined };
  const number = nextNumber(game, releases?.all ?? []);
  return {
    game: game.name,
    number,
    fixes,
    earlierRules: rules.earlierRules.map(({ rulesVersion }) => rulesVersion),
    features: featuresOf(rules),
    languages: languagesOf(rules),
    ...freeze(dirname(folder), files?.game ?? ''),
    file: releaseFileIn(folder, game.name, number),
  };
}

/** A release that cannot load would stop every later synthesis. */
function assertDeployable(project: Project, games: readonly string[]): void {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-release-'));
  const names = games.map((game) => `${game}.get-match`);
  try {
    bundleFunctions(
      folder,
      planRoutes(project).filter(({ name }) => names.includes(name)),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function removeWithEmptyFolders(file: string, outermost: string): void {
  rmSync(file);
  for (const folder of [dirname(file), outermost]) {
    if (readdirSync(folder).length === 0) rmSync(folder, { recursive: true });
  }
}

function isCi(): boolean {
  return !/^(|0|false)$/i.test(process.env.CI ?? '');
}
