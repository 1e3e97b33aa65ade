// The OpenAPI document of a deployment. It is made at synthesis, so no Lambda loads this.
import { groupOf, JSON_TYPE, type Action } from '../action.ts';
import type { DescribedGame } from '../game-list.ts';
import { gatewayRefusalSchema, problemSchema } from '../problem.ts';
import { referenceTo, type ApiDocument, type Operation, type Reply } from './document.ts';
import type { Context } from './describe-schema.ts';
import type { OperationNotes } from './glossary.ts';
import { NamedSchemas } from './named-schemas.ts';
import { headerNamed, parametersOf, REPLY_HEADERS, SHARED_PARAMETERS } from './parameters.ts';
import { replyOf, requestOf } from './payloads.ts';
import { refusalsOf, type Refusal } from './refusals.ts';
import { modelOf, notesOf, scopeOf } from './scope.ts';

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

export function makeOpenApi(
  actions: readonly Action[],
  games: readonly DescribedGame[],
): ApiDocument {
  const collected = new NamedSchemas();
  const contextOf = (group: string): Context => ({
    scope: scopeOf(group, games),
    schemas: collected,
  });
  const errorSchemas = {
    problem: replyOf(problemSchema, { reply: 'Problem' }, contextOf('service')).schema,
    gateway: replyOf(gatewayRefusalSchema, { reply: 'GatewayRefusal' }, contextOf('service'))
      .schema,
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
      description: scopeOf(name, games).glossary.about,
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
  const notes = notesOf(context.scope, action);
  const errors = refusals.map(
    ({ status, name }) => [status, referenceTo('responses', name)] as const,
  );
  return {
    operationId: action.name,
    summary: action.summary,
    description: notes.description,
    tags: [groupOf(action)],
    security: SECURITY[action.access],
    parameters: parametersOf(action, notes),
    ...(action.body && {
      requestBody: {
        required: !action.bodyIsOptional,
        content: { [JSON_TYPE]: requestOf(action.body, notes, context) },
      },
    }),
    responses: { ...successesOf(action, notes, context), ...Object.fromEntries(errors) },
  };
}

function successesOf(
  action: Action,
  notes: OperationNotes,
  context: Context,
): Record<string, Reply> {
  if (action.status === 204) return { 204: { description: 'Done. The reply has no body.' } };
  const description = notes.reply
    ? modelOf(context.scope, notes.reply).model.about
    : 'A page of the list.';
  const content = {
    [JSON_TYPE]: replyOf(action.reply, notes, context),
    ...(action.offersText && { 'text/plain': { schema: { type: 'string' } } }),
  };
  if (action.method !== 'GET') {
    const headers = notes.repeatsCommand && headerNamed('Current-Version');
    return { [action.status]: { description, headers, content } };
  }
  const headers = { ...headerNamed('ETag'), ...(action.offersText && headerNamed('Link')) };
  return {
    200: { description, headers, content },
    304: { description: 'Unchanged since the `ETag` in `If-None-Match`.' },
  };
}
