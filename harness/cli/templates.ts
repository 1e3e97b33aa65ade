// The games from which `init` can start a project.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quote } from '../../core/engine/text.ts';
import { BUILT_IN_NAMES } from '../../games/names.ts';
import { packageFile } from '../../infra/project/package-files.ts';
import { UserError } from '../../infra/project/user-error.ts';

/** From here on, the starter's README holds for any game. */
const COMMON_README = 'To deploy,';
const RELATIVE_IMPORT = /(?:from|import) '(\.\.?\/[^']+)'/g;

interface Template {
  /** Of its game, in the project. */
  path: string;
  /** Changes a copy of the starter. */
  applyTo: (project: string) => void;
}

/** Without a name, the starter's own game. */
export function templateNamed(given: string | undefined): Template {
  const [starter = ''] = readdirSync(packageFile('examples', 'starter', 'games'))
    .filter((file) => !file.endsWith('.test.ts'))
    .map((file) => basename(file, '.ts'));
  const name = given ?? starter;
  if (name === starter) return { path: `games/${name}.ts`, applyTo: () => {} };

  const examples = packageFile('examples', 'templates');
  const folders = new Map([
    ...readdirSync(examples).map((other) => [other, join(examples, other)] as const),
    ...BUILT_IN_NAMES.map((other) => [other, packageFile('games', other)] as const),
  ]);
  const folder = folders.get(name);
  if (folder) return { path: `games/${name}`, applyTo: (project) => replaceGame(project, folder) };
  const choices = [starter, ...folders.keys()].join(', ');
  throw new UserError(`There is no template ${quote(name)}; the templates are ${choices}.`);
}

function replaceGame(project: string, folder: string): void {
  const name = basename(folder);
  const games = join(project, 'games');
  rmSync(games, { recursive: true });
  cpSync(folder, join(games, name), { recursive: true });
  for (const file of sourcesOf(folder)) cpSync(join(folder, '..', file), join(games, file));
  edit(join(project, 'turnkeep.config.ts'), () => configFor(name));
  edit(
    join(project, 'README.md'),
    (text) => readmeFor(name) + text.slice(text.indexOf(COMMON_README)),
  );
}

/** The folder's files, and those beside it that they import, as paths from the folder above. */
function sourcesOf(folder: string): Set<string> {
  const own = readdirSync(folder).filter((file) => /\.tsx?$/.test(file));
  const files = new Set(own.map((file) => join(basename(folder), file)));
  for (const file of files) {
    const text = readFileSync(join(folder, '..', file), 'utf8');
    for (const [, path = ''] of text.matchAll(RELATIVE_IMPORT)) files.add(join(file, '..', path));
  }
  return files;
}

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

function configFor(name: string): string {
  return `// A path is a game's file, or a folder with a game.ts and perhaps a metagame.ts.
export default { games: ['./games/${name}'] };
`;
}

function readmeFor(name: string): string {
  return `# Turn-based games on Turnkeep

The game is the folder \`games/${name}\`, and [its README](games/${name}/README.md) says what is where.
To rename it, change \`name\` in its \`game.ts\`. Do that before you deploy, since a game's routes
and its stored data go by its name.

\`\`\`sh
npm install
npm test    # checks the types, then the game
npm start   # serves it at http://127.0.0.1:3000; reloads the rules on saving
\`\`\`

`;
}
