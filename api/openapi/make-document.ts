// The OpenAPI document of a deployment. It is made at synthesis, so no Lambda loads this.
import type { Schema } from '../../core/engine/game.ts';
import { groupOf, JSON_TYPE, type Action } from '../action.ts';
import { gatewayRefusalSchema, problemSchema } from '../error-schemas.ts';
import type { GameApi } from '../game-api.ts';
import { REPLIES } from '../replies/index.ts';
import { referenceTo, type ApiDocument, type Operation, type Reply } from './document.ts';
import type { Context } from './describe-schema.ts';
import { NamedSchemas } from './named-schemas.ts';
import { headerNamed, parametersOf, REPLY_HEADERS, SHARED_PARAMETERS } from './parameters.ts';
import { replyOf, requestOf, targetOf } from './payloads.ts';
import { refusalsOf, type Refusal } from './refusals.ts';
import { CATALOG, type Role } from './roles.ts';
import { pascalCase, scopeOf } from './scope.ts';

const DESCRIPTION = [
  'Turn-based games over HTTP. Sign up for a token, start a match, and send one of its `legalMoves` with its `version` until it is finished.',
  'Replies are open: tolerate new fields, event types, values of enumerations and error codes. The schemas list those that exist today. Requests are closed: an unknown key is refused.',
  "Errors are RFC 9457 problems, except the gateway's own refusals, which are a plain `{message}`.",
].join('\n\n');

const SECURITY: Record<Action['access'], Operation['security']> = {
  public: [],
  optional: [{}, { token: [] }],
  token: [{ token: [] }],
};

const TOKEN_SCHEME = {
  type: 'http',
  scheme: 'bearer',
  description: "A player's token, from signing up or signing in.",
};

export function makeOpenApi(actions: readonly Action[], games: readonly GameApi[]): ApiDocument {
  const collected = new NamedSchemas();
  const contextOf = (group: string): Context => ({
    scope: scopeOf(group, games),
    schemas: collected,
  });
  const errorSchemas = {
    problem: replyOf(problemSchema, { id: 'Problem' }, contextOf('service')).schema,
    gateway: replyOf(gatewayRefusalSchema, { id: 'GatewayRefusal' }, contextOf('service')).schema,
  };
  const paths: ApiDocument['paths'] = {};
  const responses: Record<string, Reply> = {};
  for (const action of actions) {
    const refusals = refusalsOf(action, errorSchemas);
    for (const { name, reply } of refusals) responses[name] = reply;
    const operation = operationOf(action, refusals, contextOf(groupOf(action)));
    paths[action.path] = { ...paths[action.path], [action.method.toLowerCase()]: operation };
  }
  const { schemas, rename } = collected.finish();
  for (const { requestBody } of Object.values(paths).flatMap((path) => Object.values(path))) {
    const request = requestBody?.content[JSON_TYPE];
    if (request) request.schema = rename(request.schema);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Turnkeep',
      version: '1',
      description: DESCRIPTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/', description: 'The deployment that served this document.' }],
    tags: [...new Set(actions.map(groupOf))].map((name) => ({
      name,
      description: scopeOf(name, games).description,
    })),
    paths,
    components: {
      securitySchemes: { token: TOKEN_SCHEME },
      schemas,
      parameters: SHARED_PARAMETERS,
      headers: REPLY_HEADERS,
      responses,
    },
  };
}

function operationOf(action: Action, refusals: readonly Refusal[], context: Context): Operation {
  const errors = refusals.map(
    ({ status, name }) => [status, referenceTo('responses', name)] as const,
  );
  return {
    operationId: action.name,
    summary: action.summary,
    description: action.description,
    tags: [groupOf(action)],
    security: SECURITY[action.access],
    parameters: parametersOf(action),
    ...(action.body && {
      requestBody: {
        required: !action.bodyIsOptional,
        content: { [JSON_TYPE]: requestOf(action.body, roleOf(action, 'Request'), context) },
      },
    }),
    responses: { ...successesOf(action, context), ...Object.fromEntries(errors) },
  };
}

function successesOf(action: Action, context: Context): Record<string, Reply> {
  if (action.status === 204) return { 204: { description: 'Done. The reply has no body.' } };
  const isCatalog = 'replyName' in action.reply && action.reply.replyName === 'catalog';
  const json = replyOf(
    replySchemaOf(action, context),
    isCatalog ? CATALOG : roleOf(action, 'Reply'),
    context,
  );
  const { description = 'What the action gives.' } = targetOf(json.schema, context);
  const content = {
    [JSON_TYPE]: json,
    ...(action.offersText && { 'text/plain': { schema: { type: 'string' } } }),
  };
  if (action.method !== 'GET') {
    const headers = action.repeatsCommand && headerNamed('Current-Version');
    return { [action.status]: { description, headers, content } };
  }
  const headers = { ...headerNamed('ETag'), ...(action.offersText && headerNamed('Link')) };
  return {
    200: { description, headers, content },
    304: { description: 'Unchanged since the `ETag` in `If-None-Match`.' },
  };
}

function replySchemaOf({ name, reply }: Action, { scope }: Context): Schema {
  if (!('replyName' in reply)) return reply;
  const known = REPLIES[reply.replyName];
  if (typeof known !== 'function') return known;
  if (!scope.api) throw new Error(`The reply of ${name} needs a game.`);
  return known(scope.api);
}

/** A body or a reply that has no id is named after its action. */
function roleOf({ name }: Action, side: 'Request' | 'Reply'): Role {
  return {
    id: pascalCase(name.slice(name.indexOf('.'))) + side,
    description: `The ${side.toLowerCase()} of \`${name}\`.`,
  };
}
