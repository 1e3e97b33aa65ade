import * as z from 'zod/mini';
import type { Provider } from '../api/players.ts';
import type { AnyGame } from '../core/engine/game.ts';
import type { Hooks } from '../core/engine/hooks.ts';
import { within } from '../core/engine/rule-error.ts';
import { parseInput } from '../core/engine/validation/parse-input.ts';
import type { AnyMetagame } from '../core/metagame/metagame.ts';
import { AUTHORIZER_CACHE_SECONDS } from '../functions/platform/sizing.ts';
import { resumeSweeps } from '../functions/players/sweep-requests.ts';
import { AUTHORIZER_PLAN, CONNECT_PLAN } from '../infra/project/background-plans.ts';
import { hooksOf } from '../infra/project/hooks.ts';
import { findConfig, loadProject, projectOf, type Project } from '../infra/project/project.ts';
import { providersSchema } from '../infra/project/providers.ts';
import { planRoutes } from '../infra/project/route-plans.ts';
import { SERVICE_LIMITS } from '../infra/project/service-limits.ts';
import { UserError } from '../infra/project/user-error.ts';
import { loopbackSettings } from './connect.ts';
import { startGateway } from './gateway/gateway.ts';
import type { Route } from './gateway/routes.ts';
import {
  loadConsumers,
  loadFunction,
  loadRoute,
  type RuntimeOptions,
  type LocalRun,
} from './local-functions.ts';
import { LocalSite, type SiteOptions } from './local-site.ts';
import { LocalSweeps } from './local-sweeps.ts';
import type { Connect } from './messaging/local-sockets.ts';
import { servicesAt, startMessaging } from './messaging/messaging.ts';
import { openStorage, type StorageOptions } from './storage.ts';

/**
 * What a local server runs, and where.
 *
 * @example
 * const options: ServerOptions = { games: [auction, nim], port: 3000, data: '.turnkeep' };
 */
export interface ServerOptions extends StorageOptions, RuntimeOptions {
  /** The games or metagames to serve; a name is a built-in one. By default, all five of those. */
  games?: readonly (AnyGame | AnyMetagame | string)[] | undefined;
  /** The path of a config whose games to serve instead. */
  config?: string | undefined;
  /** The hooks to run, in place of a config's. */
  hooks?: Hooks | undefined;
  /** The OpenID Connect providers to accept, in place of a config's. */
  signIn?: readonly Provider[] | undefined;
  /** A folder to serve in place of the browser client. */
  web?: string | undefined;
  /** By default any free one. */
  port?: number | undefined;
  /** An IP address for the gateway, or `0.0.0.0` for all of this machine's. Default `127.0.0.1`. */
  host?: string | undefined;
  /** How long a token's verdict is remembered. Default 30, as on AWS. */
  authorizerCacheSeconds?: number | undefined;
}

/**
 * A running local server.
 *
 * @example
 * const health = await fetch(`${server.url}/v1/health`);
 */
export interface Server {
  /** Such as `http://127.0.0.1:3000`, without `/v1`. */
  url: string;
  /** Stops the server, and removes its data unless `data` or `dynamodb` was given. */
  close(): Promise<void>;
}

export interface ReloadableServer extends Server {
  /** Serves another version of the games, on the same address and data. */
  reload(project: Project): Promise<void>;
  site: LocalSite;
}

/**
 * The whole backend on loopback: the gateway, the real handlers, sockets, timers, and a database on disk.
 *
 * @example
 * const server = await startServer({ games: [auction] });
 * await server.close();
 */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { games, config, hooks, signIn } = options;
  if (games && config !== undefined) throw new UserError('Give `games` or `config`, not both.');
  const project = games
    ? projectOf(games)
    : loadProject(config === undefined ? undefined : findConfig(config));
  const given = {
    ...(hooks && { hooks: hooksOf(hooks) }),
    ...(signIn && { signIn: within('signIn', () => parseInput(providersSchema, signIn)) }),
  };
  const server = await serveProject({ ...project, ...given }, options);
  return { url: server.url, close: () => server.close() };
}

/** `proxyFor` gives the address through which the handlers reach the sockets and queues. */
export async function serveProject(
  project: Project,
  options: ServerOptions & SiteOptions,
  proxyFor?: (url: string) => Promise<string>,
): Promise<ReloadableServer> {
  const { matchesPerDay, uploadsPerDay, keepDays, pendingInvitations } = options;
  const given = { matchesPerDay, uploadsPerDay, keepDays, pendingInvitations };
  const limits = parseInput(z.object(SERVICE_LIMITS), given);
  const site = new LocalSite(project, options);
  const storage = await openStorage(options);
  const { table } = storage;
  const messaging = await startMessaging(table);
  const sweeps = new LocalSweeps(table, messaging.services, limits.keepDays);
  let isOpen = true;
  const release = async (): Promise<void> => {
    isOpen = false;
    site.close();
    sweeps.close();
    await messaging.close();
    await storage.close();
  };
  // A worker that the closing cuts off has not failed: its message is kept for the next start.
  const onLog = (line: string): void => {
    if (!isOpen) return;
    options.onLog?.(line);
    if (line.includes('"step":"settle"')) sweeps.wakeSoon();
  };
  try {
    const services = proxyFor
      ? servicesAt(loopbackSettings(await proxyFor(messaging.url)))
      : messaging.services;
    const onInvoke = (invocation: Promise<unknown>): void => sweeps.watch(invocation);
    const run: LocalRun = { ...options, ...limits, onLog, onInvoke, storage, services, project };
    const load = async (served: Project): Promise<Route[]> => {
      const changed = { ...run, project: served };
      const routes = await Promise.all(planRoutes(served).map((plan) => loadRoute(changed, plan)));
      messaging.queues.replaceConsumers(await loadConsumers(changed));
      return routes;
    };
    const routes = await load(project);
    await messaging.announce();
    await messaging.queues.resume();
    await resumeSweeps(table, services);
    await sweeps.wakeNow(project);
    const connect: Connect = await loadFunction(run, CONNECT_PLAN);
    const gateway = await startGateway({
      port: options.port ?? 0,
      host: options.host,
      routes,
      authorizer: await loadFunction(run, AUTHORIZER_PLAN),
      authorizerCacheSeconds: options.authorizerCacheSeconds ?? AUTHORIZER_CACHE_SECONDS,
      fallback: site.serve,
      upgrade: (...handshake) => messaging.sockets.accept(connect, ...handshake),
    });
    return {
      url: gateway.url,
      site,
      async reload(changed) {
        site.build(changed);
        gateway.replaceRoutes(await load(changed));
        site.announce();
        await sweeps.wakeNow(changed);
      },
      async close() {
        messaging.sockets.close();
        await gateway.close();
        await release();
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
