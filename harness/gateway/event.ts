import { randomBytes } from 'node:crypto';
import type { GatewayEvent } from '../../functions/platform/request.ts';
import type { RouteMatch } from './routes.ts';

export interface HttpRequest {
  path: string;
  queryString: string;
  /** With names in lower case. */
  headers: Record<string, string>;
  body: Buffer;
}

/** API Gateway decodes these as UTF-8, whatever they really are, and passes the rest as base64. */
const TEXT_TYPE = /^\s*(text\/|application\/([\w.-]+\+)?(json|xml|javascript)\b)/i;

/** API Gateway's payload 2.0, before the authorizer has spoken. */
export function makeEvent({ route, parameters }: RouteMatch, request: HttpRequest): GatewayEvent {
  const { path, queryString, headers, body } = request;
  const routeKey = `${route.method} ${route.path}`;
  const isBase64Encoded = body.length > 0 && !TEXT_TYPE.test(headers['content-type'] ?? '');
  const timeEpoch = Date.now();
  const requestContext: Omit<GatewayEvent['requestContext'], 'authorizer'> = {
    accountId: '000000000000',
    apiId: 'local',
    domainName: headers.host ?? 'localhost',
    domainPrefix: 'local',
    http: {
      method: route.method,
      path,
      protocol: 'HTTP/1.1',
      sourceIp: '127.0.0.1',
      userAgent: headers['user-agent'] ?? '',
    },
    requestId: randomBytes(11).toString('base64url'),
    routeKey,
    stage: '$default',
    time: new Date(timeEpoch)
      .toUTCString()
      .replace(/^.{5}(\d+) (\w+) (\d+) (\S+).*/, '$1/$2/$3:$4 +0000'),
    timeEpoch,
  };
  return {
    version: '2.0',
    routeKey,
    rawPath: path,
    rawQueryString: queryString,
    headers,
    ...(queryString && { queryStringParameters: parseQuery(queryString) }),
    ...(Object.keys(parameters).length > 0 && { pathParameters: parameters }),
    requestContext: requestContext as GatewayEvent['requestContext'],
    ...(body.length > 0 && { body: body.toString(isBase64Encoded ? 'base64' : 'utf8') }),
    isBase64Encoded,
  };
}

/** A repeated name has its values joined by commas. */
function parseQuery(queryString: string): Record<string, string> {
  const query = new URLSearchParams(queryString);
  return Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name).join()]));
}
