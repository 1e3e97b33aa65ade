// The deployed handlers, loaded into this process.
import { groupOf, type Action } from '../api/action.ts';
import { ACTIONS } from '../api/actions.ts';
import { makeOpenApi } from '../api/openapi.ts';
import type { Lambda } from '../functions/platform/handler.ts';
import type { Runtime } from '../functions/platform/runtime.ts';
import { AUTHORIZER_SIZING, sizingOf } from '../functions/platform/sizing.ts';
import type { Table } from '../functions/platform/table.ts';
import authorizer from '../functions/players/authorizer.ts';
import { hashOf } from '../functions/players/player-store.ts';
import type { Authorizer } from './gateway/authorization.ts';
import { asLambda } from './gateway/lambda.ts';
import type { Route } from './gateway/routes.ts';

export interface RuntimeOptions {
  /** Makes sign-up require this code. */
  signUpCode?: string | undefined;
  /** Gets each line of JSON that CloudWatch would. */
  onLog?: ((line: string) => void) | undefined;
}

export function localRuntime(table: Table, { signUpCode, onLog }: RuntimeOptions): Runtime {
  let openApi: string | undefined;
  return {
    table,
    metricsNamespace: 'Turnkeep/local',
    signUpCodeHash: signUpCode === undefined ? undefined : hashOf(signUpCode),
    writeLog: (line) => onLog?.(line),
    readOpenApi: () => (openApi ??= JSON.stringify(makeOpenApi(ACTIONS))),
  };
}

export function routeFor(action: Action, lambda: Lambda, runtime: Runtime): Route {
  return {
    method: action.method,
    path: action.path,
    isPublic: action.access === 'public',
    invoke: asLambda(lambda(runtime), sizingOf(action).timeoutSeconds),
  };
}

export async function loadRoute(action: Action, runtime: Runtime): Promise<Route> {
  const group = groupOf(action);
  const file = action.name.slice(group.length + 1);
  const loaded = (await import(`../functions/${group}/${file}.ts`)) as { default: Lambda };
  return routeFor(action, loaded.default, runtime);
}

export function localAuthorizer(runtime: Runtime): Authorizer {
  return asLambda(authorizer(runtime), AUTHORIZER_SIZING.timeoutSeconds);
}
