// What a reader of one page has: a starter project with Turnkeep installed, a server and a shell.
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startServer } from '../../harness/index.ts';
import { listenOnLoopback } from '../../harness/loopback.ts';
import { shell } from '../package/user.ts';
import { GAME_NAMES } from '../support/games.ts';
import { configOf, writeFiles } from '../support/project.ts';
import { makeFolder, removeFolder } from '../support/servers.ts';

const SERVER_IN_DOCS = '127.0.0.1:3000';

/** Links the checkout in as `turnkeep`, so that imports go through the package's real exports. */
function install(modules) {
  mkdirSync(join(modules, '.bin'), { recursive: true });
  const packages = readdirSync('node_modules').filter((name) => !name.startsWith('.'));
  const programs = readdirSync('node_modules/.bin').map((name) => `.bin/${name}`);
  for (const path of [...packages, ...programs]) {
    symlinkSync(resolve('node_modules', path), join(modules, path));
  }
  symlinkSync(resolve('.'), join(modules, 'turnkeep'));
  symlinkSync(resolve('bin/turnkeep.js'), join(modules, '.bin/turnkeep'));
}

/** `onFinished` is given what must be done once the page's test is over. */
export async function startReader(onFinished) {
  const home = makeFolder();
  onFinished(() => removeFolder(home));
  const project = join(home, 'project');
  cpSync('examples/starter', project, { recursive: true });
  cpSync('examples', join(project, 'examples'), {
    recursive: true,
    filter: (path) => !path.endsWith('starter'),
  });
  // Some pages are meant for a clone, and read the example files of the built-in games.
  for (const game of GAME_NAMES) {
    cpSync(`games/${game}/examples`, join(project, `games/${game}/examples`), { recursive: true });
  }
  install(join(project, 'node_modules'));
  writeFiles(project, {
    'package.json': '{"type": "module", "private": true}',
    'cdk.json': '{"app": "npx --no tsx app.ts"}',
    'turnkeep.config.ts': configOf('./games/nim.ts', ...GAME_NAMES),
  });
  writeFiles(home, { 'session.sh': '' });

  // The CDK asks whose credentials it has, and synthesises without an answer.
  const aws = await listenOnLoopback(0, async (_, response) => void response.writeHead(403).end());
  onFinished(() => aws.close());
  const env = {
    AWS_ENDPOINT_URL: aws.url,
    CHECKOUT: resolve('.'),
    PROJECT: project,
    SESSION: join(home, 'session.sh'),
    NO_COLOR: '1',
  };

  const replacements = new Map();
  const reader = {
    project,
    onFinished,

    /** From now on, examples get `actual` wherever the page has `placeholder`. */
    replace: (placeholder, actual) => replacements.set(placeholder, actual),
    localise: (text) => [...replacements].reduce((done, pair) => done.replaceAll(...pair), text),
    write: (path, text) => writeFiles(project, { [path]: reader.localise(text) }),

    async serve() {
      const config = join(project, 'turnkeep.config.ts');
      const server = await startServer({ config, data: join(project, '.turnkeep') });
      onFinished(() => server.close());
      reader.replace(SERVER_IN_DOCS, new URL(server.url).host);
    },

    /** Gives what the script printed. Its variables, functions and folder last, as in a terminal. */
    run(script, { isRefusalShown = false } = {}) {
      const whole = [
        'set -aeuo pipefail',
        'source "$SESSION"',
        `curl() { command curl ${isRefusalShown ? '' : '--fail-with-body'} "$@"; }`,
        reader.localise(script),
        `{ export -p; declare -f; printf 'cd %q\\n' "$PWD"; } > "$SESSION"`,
      ];
      writeFiles(home, { 'script.sh': whole.join('\n') });
      return shell(project, 'bash ../script.sh', env);
    },

    /** Runs code of the test's own, in the project. */
    evaluate(code) {
      reader.write('check.mjs', code);
      return reader.run('node --import tsx "$PROJECT/check.mjs"');
    },
  };
  return reader;
}
