// A database, a player, and the bundles as they are deployed, each in a process of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commitmentOf } from '../../core/engine/dice.ts';
import { makeEvent } from '../../harness/gateway/event.ts';
import {
  bundleFunctions,
  LAMBDA_OPTIONS,
  UNUSED_CREDENTIAL_PROVIDERS,
} from '../../infra/bundle-functions.ts';
import {
  AUTHORIZER_PLAN,
  CONNECT_PLAN,
  planWorkers,
} from '../../infra/project/background-plans.ts';
import { bundle } from '../../infra/project/bundling.ts';
import { GAMES, plansOf } from '../support/games.ts';
import { signUp } from '../support/http.ts';
import { go, gridMap, snakeThrough } from '../support/maps.ts';
import { goodMove, play, SETUPS, start } from '../support/play.ts';
import { startWatchedServer } from '../support/servers.ts';

export const GAMES_WITH_MOVES = Object.keys(SETUPS);

export async function startRig() {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-bench-'));
  const games = Object.values(GAMES);
  const workers = planWorkers({ games: games.map((game) => ({ game })) });
  bundleFunctions(folder, [AUTHORIZER_PLAN, CONNECT_PLAN, ...workers, ...plansOf(games)]);
  bundle({
    ...LAMBDA_OPTIONS,
    entryPoints: { 'bare/index': 'test/bench/bare-handler.ts' },
    outdir: folder,
    external: UNUSED_CREDENTIAL_PROVIDERS,
  });
  const server = await startWatchedServer({ onLog: undefined });
  const player = await signUp(server);
  const [{ id: tokenId }] = (await player.read('/players/me')).tokens;
  const caller = { id: player.id, name: player.name, secret: 'secret', tokenId };
  const scripts = await recordScripts(player);
  const bundleOf = (name) => join(folder, name, 'index.mjs');

  const environment = (endpoint) => ({
    TABLE_NAME: 'turnkeep',
    METRICS_NAMESPACE: 'Turnkeep/prod',
    AWS_ENDPOINT_URL_DYNAMODB: endpoint,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  });

  function eventFor(path, id, body) {
    const request = {
      path,
      queryString: '',
      headers: { 'content-type': 'application/json', 'idempotency-key': id },
      body: Buffer.from(JSON.stringify(body)),
    };
    const event = makeEvent({ route: { method: 'POST', path }, parameters: { id } }, request);
    return {
      ...event,
      requestContext: { ...event.requestContext, authorizer: { lambda: caller } },
    };
  }

  const moveEvents = ({ game, id }, moves, firstVersion = 0) =>
    moves.map((move, index) =>
      eventFor(`/v1/${game}/matches/${id}/moves`, id, { move, version: firstVersion + index }),
    );

  return {
    server,
    player,
    bundleOf,
    environment,
    eventFor,
    moveEvents,

    /** The events for `count` ordinary moves, on as many new matches as that takes. */
    async ordinaryMoves(game, count) {
      const { setup, seed, moves } = scripts[game];
      const events = [];
      while (events.length < count)
        events.push(...moveEvents(await start(player, game, setup, { seed }), moves));
      return events.slice(0, count);
    },

    host(name, endpoint = server.directUrl, variables = {}) {
      const stdio = ['ignore', 'pipe', 'inherit', 'ipc'];
      const child = fork('test/bench/function-host.mjs', [bundleOf(name)], {
        env: { ...environment(endpoint), ...variables },
        execArgv: [],
        stdio,
      });
      const host = {
        logBytes: 0,
        async run(events, skippedMs) {
          child.send({ events, skippedMs });
          return (await once(child, 'message'))[0];
        },
        close: () => child.kill(),
      };
      child.stdout.on('data', (bytes) => (host.logBytes += bytes.length));
      child.on('exit', (code) => code && process.exit(code));
      return host;
    },

    async close() {
      await server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** For each game, a setup and its ordinary moves; under the same seed they can be played again. */
async function recordScripts(player) {
  const { id: map } = await player.create('/dungeon/maps', gridMap(400));
  const route = snakeThrough(20, 100);
  const oneTurn = () => ({ type: 'advance' });
  const plans = {
    dungeon: [{ map }, ({ version }) => go(String(route[version]))],
    duel: [
      {
        ...SETUPS.duel,
        fighters: SETUPS.duel.fighters.map((fighter) => ({ ...fighter, life: 500 })),
      },
      oneTurn,
    ],
    skirmish: [SETUPS.skirmish, oneTurn],
    cards: [{ deck: 'wildfire', opponent: { kind: 'hotseat', deck: 'old-mountain' } }, goodMove],
  };
  const scripts = {};
  for (const [game, [setup, choose]] of Object.entries(plans)) {
    // As long as a seed of the server's, since every item holds it.
    const seed = commitmentOf(game);
    const moves = [];
    let match = await start(player, game, setup, { seed });
    while (match.status === 'active' && moves.length < 100) {
      moves.push(choose(match));
      match = await play(player, match, moves.at(-1));
    }
    scripts[game] = { setup, seed, moves: match.status === 'active' ? moves : moves.slice(0, -1) };
  }
  return scripts;
}
