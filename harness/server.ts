import { ACTIONS } from '../api/actions.ts';
import { AUTHORIZER_CACHE_SECONDS } from '../functions/platform/sizing.ts';
import { startGateway } from './gateway/gateway.ts';
import {
  loadRoute,
  localAuthorizer,
  localRuntime,
  type RuntimeOptions,
} from './local-functions.ts';
import { openStorage, type StorageOptions } from './storage.ts';
import { webFiles } from './web-files.ts';

export interface ServerOptions extends StorageOptions, RuntimeOptions {
  /** By default any free one. */
  port?: number | undefined;
  /** How long a token's verdict is remembered. Default 30, as on AWS. */
  authorizerCacheSeconds?: number | undefined;
}

export interface Server {
  url: string;
  close(): Promise<void>;
}

/** The whole backend on loopback: the gateway, the real handlers, and a database on disk. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const storage = await openStorage(options);
  try {
    const runtime = localRuntime(storage.table, options);
    const gateway = await startGateway({
      port: options.port ?? 0,
      routes: await Promise.all(ACTIONS.map((action) => loadRoute(action, runtime))),
      authorizer: localAuthorizer(runtime),
      authorizerCacheSeconds: options.authorizerCacheSeconds ?? AUTHORIZER_CACHE_SECONDS,
      fallback: webFiles(),
    });
    return {
      url: gateway.url,
      async close() {
        await gateway.close();
        await storage.close();
      },
    };
  } catch (error) {
    await storage.close();
    throw error;
  }
}
