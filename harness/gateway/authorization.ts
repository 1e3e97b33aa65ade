import QuickLRU from 'quick-lru';
import type { GatewayEvent } from '../../functions/platform/request.ts';
import type { AuthorizerEvent, Verdict } from '../../functions/players/authorizer.ts';
import type { Invoke } from './lambda.ts';

export type Authorizer = Invoke<AuthorizerEvent, Verdict>;

/** One of API Gateway's own answers, which are a plain `{message}`. */
export class GatewayRefusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Gives the event with its caller, or throws the gateway's refusal. */
export function makeAuthorization(
  authorizer: Authorizer,
  cacheSeconds: number,
): (event: GatewayEvent) => Promise<GatewayEvent> {
  const cache =
    cacheSeconds > 0
      ? new QuickLRU<string, Verdict>({ maxSize: 10_000, maxAge: cacheSeconds * 1000 })
      : undefined;

  async function ask(event: GatewayEvent, header: string): Promise<Verdict> {
    const { body: _body, isBase64Encoded: _encoding, ...request } = event;
    const question = { ...request, type: 'REQUEST', identitySource: [header] };
    const verdict = await authorizer(question);
    cache?.set(header, verdict);
    return verdict;
  }

  return async (event) => {
    const header = event.headers.authorization;
    if (!header) throw new GatewayRefusal(401, 'Unauthorized');
    const verdict = cache?.get(header) ?? (await ask(event, header));
    if (!verdict.isAuthorized) throw new GatewayRefusal(403, 'Forbidden');
    const requestContext = { ...event.requestContext, authorizer: { lambda: verdict.context } };
    return { ...event, requestContext };
  };
}
