// `npx tsx test/release/record.ts CHECKOUT` records a release, once, from a checkout of its commit
// in which `npm ci` has run. First write `program.ts` and `games/` in the release's folder.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { readAssembly } from '../deployed/assembly.ts';
import { GAME_NAMES } from '../support/games.ts';
import { dumpTable } from '../support/table-dump.ts';
import { logicalIdsOf } from './logical-ids.ts';
import { answerAsProvider, PROVIDER } from './provider.ts';
import { startScript } from './script.ts';
import { takeSnapshot } from './snapshot.ts';
import { gatherCast } from './tour/cast.ts';
import { leftovers } from './tour/leftovers.ts';
import { tour } from './tour/tour.ts';

const checkout = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const folder = resolve(`test/fixtures/release-${version}`);
const work = mkdtempSync(join(tmpdir(), 'turnkeep-record-'));
const project = join(work, 'my-games');

const shell = async (cwd, script) =>
  (await promisify(execFile)('sh', ['-ec', script], { cwd, maxBuffer: 2 ** 26 })).stdout;
const load = (...path) => import(pathToFileURL(join(...path)).href);
const write = (name, text) => writeFileSync(join(folder, name), text, { flag: 'wx' });
const copyWithout = (names, from, to) =>
  cpSync(from, to, { recursive: true, filter: (path) => !names.includes(basename(path)) });

/** A line for each item of a list, so that a place in a record is easy to find. */
const linesOf = (value) =>
  Array.isArray(value)
    ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]`
    : JSON.stringify(value);

function save(name, value) {
  const fields = () => Object.entries(value).map(([key, field]) => `"${key}":${linesOf(field)}`);
  write(name, `${Array.isArray(value) ? linesOf(value) : `{${fields().join(',\n')}}`}\n`);
}

async function recordProject() {
  await shell(checkout, `node bin/turnkeep.js init '${project}'`);
  copyWithout(['vendor'], project, join(folder, 'project'));
  await shell(project, 'npm install --no-audit --prefer-offline');
}

async function recordLogicalIds(name, app) {
  const assembly = join(work, `${name}.out`);
  const synth = `sh '${checkout}/scripts/synth.sh' --output '${assembly}'`;
  await shell(app, `PATH="$PWD/node_modules/.bin:$PATH" ${synth}`);
  save(name, logicalIdsOf(readAssembly(assembly)));
}

async function recordProgram() {
  cpSync(join(folder, 'program.ts'), join(project, 'program.ts'));
  write('output.txt', await shell(project, 'npx --no tsx program.ts'));
}

/** The server and the games' `defineGame` are those that the project installed. */
async function recordServer(data) {
  for (const part of ['games', 'project']) copyWithout([], join(folder, part), join(work, part));
  symlinkSync(join(project, 'node_modules'), join(work, 'node_modules'));
  writeFileSync(join(work, 'package.json'), '{"type": "module"}');
  const { startServer } = await load(project, 'node_modules/turnkeep/dist/lib/harness.js');
  const games = [...GAME_NAMES, ...(await load(work, 'games/index.ts')).default];
  const server = await startServer({ games, data, signIn: [PROVIDER] });
  save('openapi.json', await (await fetch(`${server.url}/v1/openapi.json`)).json());

  const restoreFetch = answerAsProvider();
  const script = startScript(server.url);
  const exchanges = [];
  let isTouring = true;
  const cast = await gatherCast(async (request) => {
    const reply = await script.exchange(request);
    if (isTouring) exchanges.push({ request, reply });
    else if (reply.status >= 300) throw new Error(`${request.path}: ${JSON.stringify(reply)}`);
    return reply.body;
  });
  await tour(cast);
  isTouring = false;
  await leftovers(cast, script.skip);
  save('exchanges.json', exchanges);
  save('stored.json', await takeSnapshot(server.url, cast.players, exchanges));

  // A deployment's table has none of the harness's own items. The data folder keeps them.
  const items = await dumpTable(readFileSync(join(data, 'endpoint'), 'utf8'));
  save(
    'table.json',
    items.filter(({ pk }) => !pk.S.startsWith('local#')),
  );
  await server.close();
  script.end();
  restoreFetch();
}

/** The command line adds its own player, whose token it keeps in the folder. */
async function recordDataFolder(data) {
  await shell(
    project,
    `echo '{"bots": 1}' | npx --no turnkeep invoke nim.start --body - --data '${data}'`,
  );
  copyWithout(['LOG', 'LOG.old'], data, join(folder, 'data-folder'));
}

await recordProject();
await recordServer(join(work, 'data'));
await recordDataFolder(join(work, 'data'));
await recordProgram();
await recordLogicalIds('logical-ids.json', checkout);
await recordLogicalIds('project-logical-ids.json', project);
rmSync(work, { recursive: true });
