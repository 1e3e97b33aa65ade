// The local stand-in for an API Gateway HTTP API.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { JSON_TYPE } from '../../api/action.ts';
import { CORS } from '../../api/cors.ts';
import type { GatewayResult } from '../../functions/platform/response.ts';
import { listen, type Listening, type Upgrader } from '../loopback.ts';
import { GatewayRefusal, makeAuthorization, type Authorizer } from './authorization.ts';
import { makeEvent } from './event.ts';
import { makeRouter, type Route } from './routes.ts';

const GATEWAY_LIMIT_BYTES = 10 * 1024 * 1024;
const LAMBDA_LIMIT_BYTES = 6 * 1024 * 1024;

export type Fallback = (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

export interface GatewayOptions {
  port: number;
  /** By default loopback. */
  host?: string | undefined;
  routes: readonly Route[];
  authorizer: Authorizer;
  authorizerCacheSeconds: number;
  /** Gets the GET requests outside `/v1/`, as CloudFront's bucket does. */
  fallback?: Fallback;
  /** Gets the requests to open a socket. */
  upgrade?: Upgrader;
}

export interface Gateway extends Listening {
  replaceRoutes(routes: readonly Route[]): void;
}

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  let findRoute = makeRouter(options.routes);
  const authorize = makeAuthorization(options.authorizer, options.authorizerCacheSeconds);

  async function answer(request: IncomingMessage): Promise<GatewayResult> {
    const { method = 'GET', url = '/' } = request;
    const body = await readBody(request);
    if (method === 'OPTIONS' && request.headers['access-control-request-method']) return PREFLIGHT;
    const [path = '', queryString = ''] = url.split(/\?(.*)/s);
    const found = findRoute(method, path);
    if (!found) throw new GatewayRefusal(404, 'Not Found');

    const event = makeEvent(found, { path, queryString, headers: headersOf(request), body });
    if (exceedsLambdaLimit(event)) throw tooLarge();
    const result = await found.route.invoke(found.route.isPublic ? event : await authorize(event));
    if (exceedsLambdaLimit(result)) throw new Error('The reply is larger than Lambda allows.');
    return result;
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { fallback } = options;
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (fallback && isRead && !request.url?.startsWith('/v1/')) {
      fallback(request, response, () => send(response, plain(404, 'Not Found')));
    } else {
      const answered = answer(request).then((result) => withCors(request, result));
      send(response, await answered.catch(refusalFor));
    }
  }

  const listening = await listen(options, respond, options.upgrade);
  return { ...listening, replaceRoutes: (routes) => void (findRoute = makeRouter(routes)) };
}

const PREFLIGHT: GatewayResult = {
  statusCode: 204,
  headers: {
    'access-control-allow-methods': CORS.allowMethods.join(),
    'access-control-allow-headers': CORS.allowHeaders.join(),
    'access-control-max-age': CORS.maxAgeSeconds,
  },
};

/** Reads an oversized body to its end without keeping it, or the client would miss the 413. */
async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= GATEWAY_LIMIT_BYTES) chunks.push(chunk);
  }
  if (size > GATEWAY_LIMIT_BYTES) throw tooLarge();
  return Buffer.concat(chunks);
}

function headersOf({ headersDistinct }: IncomingMessage): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headersDistinct).map(([name, values = []]) => [name, values.join()]),
  );
}

function exceedsLambdaLimit(payload: { body?: string | undefined }): boolean {
  // Escaping makes at most six bytes of a character, so a short body needs no measuring.
  const couldExceed = (payload.body?.length ?? 0) * 6 > LAMBDA_LIMIT_BYTES;
  return couldExceed && Buffer.byteLength(JSON.stringify(payload)) > LAMBDA_LIMIT_BYTES;
}

function tooLarge(): GatewayRefusal {
  return new GatewayRefusal(413, 'Request Entity Too Large');
}

/** AWS does not promise these on the gateway's own refusals, so here those have none. */
function withCors({ headers: { origin } }: IncomingMessage, result: GatewayResult): GatewayResult {
  if (!origin) return result;
  const cors = {
    'access-control-allow-origin': '*',
    'access-control-expose-headers': CORS.exposeHeaders.join(),
  };
  return { ...result, headers: { ...result.headers, ...cors } };
}

function refusalFor(error: unknown): GatewayResult {
  if (error instanceof GatewayRefusal) return plain(error.status, error.message);
  return error instanceof URIError
    ? plain(400, 'Bad Request')
    : plain(500, 'Internal Server Error');
}

function plain(statusCode: number, message: string): GatewayResult {
  const headers = { 'content-type': JSON_TYPE };
  return { statusCode, headers, body: JSON.stringify({ message }) };
}

function send(response: ServerResponse, result: GatewayResult): void {
  response.statusCode = result.statusCode ?? 200;
  for (const [name, value] of Object.entries(result.headers ?? {})) {
    response.setHeader(name, String(value));
  }
  response.end(result.isBase64Encoded ? Buffer.from(result.body ?? '', 'base64') : result.body);
}
