// A first match on a deployment whose functions are all cold, beside the same on the last release.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { AUTHORIZER } from '../../functions/players/authorizer.ts';
import { AUTHORIZER_CACHE_SECONDS } from '../../functions/platform/sizing.ts';
import { startGateway } from '../../harness/gateway/gateway.ts';
import { LATEST } from '../release/releases.ts';
import { ACTIONS } from '../support/games.ts';
import { goodMove, pathOf, SETUPS } from '../support/play.ts';
import { makeFolder, removeFolder } from '../support/servers.ts';
import { environmentFor, hostBundle } from './rig.ts';
import { comparison, interleaved, median, sum } from './statistics.ts';

const ROUNDS = 15;

/** With its own dependencies and its own way of bundling. */
function bundleRelease(folder, commit) {
  const bundling = `
    import { bundleFunctions } from './infra/bundle-functions.ts';
    import { AUTHORIZER_PLAN } from './infra/project/background-plans.ts';
    import { loadProject } from './infra/project/project.ts';
    import { planRoutes } from './infra/project/route-plans.ts';
    bundleFunctions(process.cwd() + '/out', [AUTHORIZER_PLAN, ...planRoutes(loadProject())]);`;
  const script = `git archive ${commit} | tar -x -C "$0" && cd "$0" && npm ci --include=dev && node --import tsx --input-type=module -e "$1"`;
  execFileSync('sh', ['-c', script, folder, bundling], { stdio: ['ignore', 'ignore', 'inherit'] });
  return (name) => join(folder, 'out', name, 'index.mjs');
}

/** Plays behind a gateway that starts each function on its first call. Gives those calls' times. */
async function coldStartsOf(rig, bundleOf, playMatch) {
  const variables = { SOCKET_ENDPOINT: 'https://api.invalid/live' };
  const hosts = new Map();
  const coldStarts = [];
  const load = (name) => async (event) => {
    const isCold = !hosts.has(name);
    const environment = { ...environmentFor(rig.server.directUrl), ...variables };
    if (isCold) hosts.set(name, hostBundle(bundleOf(name), environment));
    const { result, durations } = await hosts.get(name).run([event]);
    if (isCold) coldStarts.push(durations[0]);
    return result;
  };
  const gateway = await startGateway({
    port: 0,
    routes: ACTIONS.map(({ name, method, path, access }) => ({
      method,
      path,
      isPublic: access !== 'token',
      invoke: load(name),
    })),
    authorizer: load(AUTHORIZER),
    authorizerCacheSeconds: AUTHORIZER_CACHE_SECONDS,
  });
  // Plain `fetch`, since the release's replies need not fit today's OpenAPI document.
  await playMatch(async (path, body, { token } = {}) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const reply = await fetch(`${gateway.url}/v1${path}`, request);
    if (!reply.ok) throw new Error(`${path} answered ${await reply.text()}`);
    return reply.json();
  });
  for (const host of hosts.values()) host.close();
  await gateway.close();
  return coldStarts;
}

const send = (post, player, match, move) =>
  post(`${pathOf(match)}/moves`, { move, version: match.version }, player);

const MATCHES = {
  async 'dungeon run'(post) {
    const ada = await post('/players', { name: 'Ada' });
    let match = await post('/dungeon/matches', { setup: SETUPS.dungeon }, ada);
    while (match.status === 'active') match = await send(post, ada, match, goodMove(match));
  },
  async 'card game of two'(post) {
    const ada = await post('/players', { name: 'Ada' });
    const bob = await post('/players', { name: 'Bob' });
    const waiting = await post('/cards/matches', { entry: { deck: 'wildfire' } }, ada);
    const match = await post(`${pathOf(waiting)}/join`, { entry: { deck: 'old-mountain' } }, bob);
    await send(post, bob, match, { type: 'concede' });
  },
};

export async function* benchFirstMatch(rig) {
  const { name: release, commit } = LATEST;
  const baseline = release.replace('release-', 'Release ');
  const folder = makeFolder();
  const bundles = [rig.bundleOf, bundleRelease(folder, commit)];
  for (const [name, playMatch] of Object.entries(MATCHES)) {
    const measures = bundles.map((bundleOf) => () => coldStartsOf(rig, bundleOf, playMatch));
    const samples = await interleaved(ROUNDS, ...measures);
    const figures = (measure) => {
      const [ours, beside] = samples.map((rounds) => median(rounds.map(measure)));
      return { ours, beside, atMost: 1 };
    };
    const counts = { ...figures(({ length }) => length), unit: 'starts' };
    yield comparison(`Cold starts in a first ${name}`, baseline, counts);
    yield comparison('Their sum', baseline, { ...figures(sum), unit: 'ms' });
  }
  removeFolder(folder);
}
