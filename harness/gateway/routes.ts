import type { GatewayEvent } from '../../functions/platform/request.ts';
import type { GatewayResult } from '../../functions/platform/response.ts';
import type { Invoke } from './lambda.ts';

export interface Route {
  method: string;
  /** With `{name}` for a parameter. */
  path: string;
  isPublic: boolean;
  invoke: Invoke<GatewayEvent, GatewayResult>;
}

export interface RouteMatch {
  route: Route;
  parameters: Record<string, string>;
}

/** The router throws a URIError for a parameter with a broken percent escape. */
export function makeRouter(
  routes: readonly Route[],
): (method: string, path: string) => RouteMatch | undefined {
  // As in API Gateway, a fixed segment goes before a parameter. `{` sorts after their characters.
  const patterns = routes
    .toSorted((one, other) => (one.path < other.path ? -1 : 1))
    .map((route) => {
      const source = route.path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
      return { route, pattern: new RegExp(`^${source}$`) };
    });
  return (method, path) => {
    for (const { route, pattern } of patterns) {
      const found = route.method === method && pattern.exec(path);
      if (!found) continue;
      const parameters = Object.entries(found.groups ?? {}).map(
        ([name, value]) => [name, decodeURIComponent(value)] as const,
      );
      return { route, parameters: Object.fromEntries(parameters) };
    }
    return undefined;
  };
}
