import * as z from 'zod/mini';
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
  type ZodOpenApiResponsesObject,
} from 'zod-openapi';
import { groupOf, type Action } from './action.ts';
import { adjustSchema } from './json-schema.ts';
import {
  gatewayRefusalSchema,
  PROBLEM_TYPE,
  PROBLEMS,
  problemSchema,
  TRANSIENT_CODES,
  type ProblemCode,
} from './problem.ts';

const DESCRIPTION = [
  'Turn-based games over HTTP.',
  'Replies are open: tolerate new fields, event types and error codes.',
  "Errors are RFC 9457 problems, except the gateway's own refusals, which are a plain `{message}`.",
].join(' ');

const GATEWAY_REFUSALS = {
  401: 'no token',
  403: 'a token that is unknown, revoked or shut out',
  413: "a request over Lambda's 6 MB",
  429: 'throttled',
  500: 'the authorizer failed; send the request again',
};

/** What JSON Schema has no words for is documented as any value. */
const UNDESCRIBABLE = 'bigint custom date map nan pipe set symbol transform undefined void'.split(
  ' ',
);

const SECURITY: Record<Action['access'], Record<string, string[]>[]> = {
  public: [],
  optional: [{}, { token: [] }],
  token: [{ token: [] }],
};

const idParameter = z.object({ id: z.string() });
const idempotencyHeader = z.object({ 'Idempotency-Key': z.optional(z.string()) });

export function makeOpenApi(actions: readonly Action[]): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const action of actions) {
    const method = action.method.toLowerCase();
    paths[action.path] = { ...paths[action.path], [method]: operationFor(action) };
  }
  return createDocument(
    {
      openapi: '3.1.0',
      info: {
        title: 'Turnkeep',
        version: '1',
        description: DESCRIPTION,
        license: { name: 'MIT', identifier: 'MIT' },
      },
      servers: [{ url: '/' }],
      components: {
        securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
        schemas: { Problem: problemSchema, GatewayRefusal: gatewayRefusalSchema },
      },
      paths,
    },
    {
      override: adjustSchema,
      allowEmptySchema: Object.fromEntries(UNDESCRIBABLE.map((type) => [type, true])),
    },
  );
}

function operationFor(action: Action): ZodOpenApiOperationObject {
  const { body, query } = action;
  return {
    operationId: action.name,
    summary: action.summary,
    tags: [groupOf(action)],
    security: SECURITY[action.access],
    requestParams: {
      ...(action.path.includes('{id}') && { path: idParameter }),
      ...(query instanceof z.ZodMiniObject && { query }),
      ...(action.takesIdempotencyKey && { header: idempotencyHeader }),
    },
    ...(body && {
      requestBody: {
        required: !action.bodyIsOptional,
        content: { 'application/json': { schema: body } },
      },
    }),
    responses: { ...successesOf(action), ...refusalsOf(action) },
  };
}

function successesOf(action: Action): ZodOpenApiResponsesObject {
  if (action.status === 204) return { 204: { description: 'Done.' } };
  const content = {
    'application/json': { schema: action.reply },
    ...(action.offersText && { 'text/plain': { schema: z.string() } }),
  };
  if (action.method !== 'GET') return { [action.status]: { description: 'Done.', content } };
  return {
    200: { description: 'Found.', content, headers: z.object({ ETag: z.string() }) },
    304: { description: 'Unchanged since the `ETag` in `If-None-Match`.' },
  };
}

function refusalsOf(action: Action): ZodOpenApiResponsesObject {
  const codes = problemCodesOf(action);
  const byGateway = new Map(
    Object.entries(GATEWAY_REFUSALS)
      .map(([status, cause]) => [Number(status), cause] as const)
      .filter(([status]) => action.access === 'token' || status === 413 || status === 429),
  );
  const statuses = new Set([...codes.map((code) => PROBLEMS[code].status), ...byGateway.keys()]);
  const responses = [...statuses].map((status) => {
    const ours = codes.filter((code) => PROBLEMS[code].status === status);
    const cause = byGateway.get(status);
    const sentences = [
      ours.length > 0 && `Codes: ${ours.map((code) => `\`${code}\``).join(', ')}.`,
      cause && `From the gateway, as \`{message}\`: ${cause}.`,
    ];
    const response = {
      description: sentences.filter(Boolean).join(' '),
      ...(ours.some((code) => TRANSIENT_CODES.includes(code) || code === 'daily-limit') && {
        headers: z.object({ 'Retry-After': z.optional(z.int()) }),
      }),
      content: {
        ...(ours.length > 0 && { [PROBLEM_TYPE]: { schema: problemSchema } }),
        ...(cause && { 'application/json': { schema: gatewayRefusalSchema } }),
      },
    };
    return [status, response] as const;
  });
  return Object.fromEntries(responses);
}

function problemCodesOf(action: Action): ProblemCode[] {
  const when = (applies: unknown, ...codes: ProblemCode[]): ProblemCode[] => (applies ? codes : []);
  const codes = [
    ...when(true, 'invalid-input', 'internal'),
    ...when(action.method !== 'GET', 'invalid-json', 'too-large', 'contended'),
    ...when(action.path.includes('{id}'), 'not-found'),
    ...when(action.takesIdempotencyKey, 'key-reused'),
    ...when(action.table.length > 0, 'storage-unavailable'),
    ...when(action.dailyLimit, 'daily-limit'),
    ...(action.refusals ?? []),
  ];
  return [...new Set(codes)];
}
