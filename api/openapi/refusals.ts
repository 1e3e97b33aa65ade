// The errors with which an operation can answer.
import { JSON_TYPE, type Action } from '../action.ts';
import { PROBLEM_TYPE, PROBLEMS, TRANSIENT_CODES, type ProblemCode } from '../problem.ts';
import type { JsonSchema, Reply } from './document.ts';
import { headerNamed } from './parameters.ts';
import { pascalCase } from './scope.ts';

const MEANINGS: Record<ProblemCode, string> = {
  'invalid-json': 'the body is not JSON',
  forbidden: 'the caller may not do this',
  'invalid-id-token': "the ID token's signature, issuer, audience or expiry is wrong",
  'not-found': 'something that the request names does not exist',
  'stale-version': 'the match has moved on, to `currentVersion`',
  'not-your-turn': 'another seat is to act',
  'match-finished': 'the match is over',
  'match-not-finished': 'the match is not over yet',
  'match-started': 'the match has begun',
  'too-few-players': 'the game needs more players',
  'seat-taken': 'no seat is free',
  'last-token': 'a player without an identity must keep one token',
  'too-many-tokens': 'revoke a token first',
  'identity-taken': 'another player has that identity',
  'too-many-invitations': 'a guest has too many pending invitations from the caller',
  'too-many-identities': 'the player can link no more identities',
  'too-many-interruptions': "the seat has used up this turn's offers and moves out of turn",
  contended: 'another write came between, so send the request again',
  'too-large': 'the request is over a size limit',
  'invalid-input': 'the input is wrong, and `errors` says where',
  'key-reused': 'the `Idempotency-Key` was used with another body',
  'illegal-move': 'the rules refuse it, and `rule` says which',
  'daily-limit': 'the caller has reached a limit that lasts until midnight UTC',
  internal: "the server failed, and `requestId` finds it in the server's log",
  'storage-unavailable': 'the request may have taken effect, so send it again to find out',
  'rules-unavailable': "the match's rules are not deployed, so send the request again later",
  'provider-unavailable': 'the sign-in provider does not answer',
};

const GATEWAY_REFUSALS: Record<number, { name: string; cause: string }> = {
  401: { name: 'NoToken', cause: 'no token' },
  403: { name: 'BadToken', cause: 'a token that is unknown, revoked or shut out' },
  413: { name: 'OverLambdaLimit', cause: "a request over Lambda's 6 MB" },
  429: { name: 'Throttled', cause: 'throttled' },
  500: { name: 'AuthorizerFailed', cause: 'the authorizer failed; send the request again' },
};

export interface Refusal {
  status: number;
  /** Made of its causes, so that operations with the same causes share it. */
  name: string;
  reply: Reply;
}

export interface ErrorSchemas {
  problem: JsonSchema;
  gateway: JsonSchema;
}

export function refusalsOf(action: Action, { problem, gateway }: ErrorSchemas): Refusal[] {
  const codes = problemCodesOf(action);
  const gatewayStatuses = Object.keys(GATEWAY_REFUSALS)
    .map(Number)
    .filter((status) => action.access === 'token' || status === 413 || status === 429);
  const statuses = new Set([...codes.map((code) => PROBLEMS[code].status), ...gatewayStatuses]);
  return [...statuses].map((status) => {
    const ownCodes = codes.filter((code) => PROBLEMS[code].status === status).toSorted();
    const ofGateway = gatewayStatuses.includes(status) ? GATEWAY_REFUSALS[status] : undefined;
    const sentences = [
      ...ownCodes.map((code) => `\`${code}\`: ${MEANINGS[code]}.`),
      ...(ofGateway ? [`From the gateway, as \`{message}\`: ${ofGateway.cause}.`] : []),
    ];
    const hasRetryAfter = ownCodes.some(
      (code) => TRANSIENT_CODES.includes(code) || code === 'daily-limit',
    );
    return {
      status,
      name: [...ownCodes.map(pascalCase), ...(ofGateway ? [ofGateway.name] : [])].join('Or'),
      reply: {
        description: sentences.join('\n\n'),
        ...(hasRetryAfter && { headers: headerNamed('Retry-After') }),
        content: {
          ...(ownCodes.length > 0 && { [PROBLEM_TYPE]: { schema: problem } }),
          ...(ofGateway && { [JSON_TYPE]: { schema: gateway } }),
        },
      },
    };
  });
}

function problemCodesOf(action: Action): ProblemCode[] {
  const when = (applies: unknown, ...codes: ProblemCode[]): ProblemCode[] => (applies ? codes : []);
  const codes: ProblemCode[] = [
    'invalid-input',
    'internal',
    ...when(action.method !== 'GET', 'invalid-json', 'too-large', 'contended'),
    ...when(action.path.includes('{id}'), 'not-found'),
    ...when(action.takesIdempotencyKey, 'key-reused'),
    ...when(action.table.length > 0, 'storage-unavailable'),
    ...when(action.path.includes('/matches/{id}'), 'rules-unavailable'),
    ...when(action.dailyLimit, 'daily-limit'),
    ...(action.refusals ?? []),
  ];
  return [...new Set(codes)];
}
