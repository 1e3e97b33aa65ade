import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startDatabase } from '../../harness/database/database.ts';
import { serveProject, startServer } from '../../harness/server.ts';
import { BUILT_IN_NAMES } from '../../games/names.ts';
import { hooksOf } from '../../infra/project/hooks.ts';
import { projectOf } from '../../infra/project/project.ts';
import { startMessageProxy } from './message-proxy.ts';
import { startProxy } from './proxy.ts';
import { finishReranking } from './rankings.ts';

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'turnkeep-test-'));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

/** A folder that is removed after the present test. */
export function scratchFolder() {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

function forThisFile(start) {
  const running = {};
  beforeAll(async () => void Object.assign(running, await start()));
  afterAll(() => running.close?.());
  return running;
}

async function startLogged(options, start = startServer) {
  const rawLines = [];
  const server = await start({ onLog: (line) => rawLines.push(line), ...options });
  return { ...server, rawLines, lines: () => rawLines.map((line) => JSON.parse(line)) };
}

async function startBehindMessageProxy({ games = BUILT_IN_NAMES, hooks, signIn, ...options }) {
  const project = { ...projectOf(games), hooks: hooks && hooksOf(hooks), signIn };
  let messages;
  const server = await serveProject(
    project,
    options,
    async (url) => (messages = await startMessageProxy(url)).url,
  );
  return {
    url: server.url,
    messages,
    /** Serves other games on the same table, as a deployment would. */
    redeploy: (others) => server.reload({ ...project, ...projectOf(others) }),
    reload: (other) => server.reload({ ...other, hooks: project.hooks }),
    close: () => server.close().then(() => messages.close()),
  };
}

/** The whole stack, on the DynamoDB that TURNKEEP_TEST_DYNAMODB names or else the embedded one. */
export function useServer(options = {}) {
  const dynamodb = process.env.TURNKEEP_TEST_DYNAMODB;
  return forThisFile(() => startLogged({ dynamodb, table: `test-${randomUUID()}`, ...options }));
}

/** The embedded database alone, behind a proxy that records calls and can spoil them. */
export async function startWatchedDatabase(options = {}) {
  const folder = makeFolder();
  const database = await startDatabase({ folder, isTemporary: true, ...options });
  const proxy = await startProxy(database.url);
  return {
    proxy,
    directUrl: database.url,
    async close() {
      await proxy.close();
      await database.close();
      removeFolder(folder);
    },
  };
}

/** The whole stack, with `proxy` before its database and `messages` before its sockets and queues. */
export async function startWatchedServer({ rejectOverlaps, ...options } = {}) {
  const database = await startWatchedDatabase({ rejectOverlaps });
  const server = await startLogged(
    { dynamodb: database.proxy.url, ...options },
    startBehindMessageProxy,
  );
  // Otherwise the sweeper's calls would turn up among those that a test watches.
  const untilRanked = (games = []) =>
    finishReranking(
      database.directUrl,
      games.flatMap(({ game }) => game?.name ?? []),
      options.table,
    );
  await untilRanked(options.games);
  return {
    ...database,
    ...server,
    redeploy: (games) => server.redeploy(games).then(() => untilRanked(games)),
    close: () => server.close().then(() => database.close()),
  };
}

/** It has no browser client, which each reload would bundle again. */
export const useWatchedServer = (options) =>
  forThisFile(() => startWatchedServer({ web: 'test/fixtures/blank-site', ...options }));
export const useWatchedDatabase = (options) => forThisFile(() => startWatchedDatabase(options));
