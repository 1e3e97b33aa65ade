// What an operation takes outside its body, and the headers of replies.
import type { Action } from '../action.ts';
import { jsonSchemaOf } from '../json-schema.ts';
import {
  referenceTo,
  type Header,
  type JsonSchema,
  type Parameter,
  type Reference,
} from './document.ts';

export const SHARED_PARAMETERS = {
  IdempotencyKey: {
    name: 'Idempotency-Key',
    in: 'header',
    description:
      "Makes the request safe to send again: a repeat gets the first answer. Use 1 to 255 characters, such as a UUID. A game's route that needs no token takes only a random key of at least 20. The same key with another body gets 422 `key-reused`.",
    schema: { type: 'string' },
  },
  SecretIdempotencyKey: {
    name: 'Idempotency-Key',
    in: 'header',
    description:
      'A repeat within an hour gets the same token, so keep the key as secret as the token. It must be `secret_` and 32 random bytes in lower-case hex; any other key is ignored.',
    schema: { type: 'string' },
  },
  IfNoneMatch: {
    name: 'If-None-Match',
    in: 'header',
    description: 'The `ETag` of an earlier reply, to get 304 while nothing has changed.',
    schema: { type: 'string' },
  },
} satisfies Record<string, Parameter>;

export const REPLY_HEADERS = {
  ETag: {
    description: 'Send it as `If-None-Match` to get 304 while nothing has changed.',
    required: true,
    schema: { type: 'string' },
  },
  'Current-Version': {
    description:
      "Sent when a repeated command gets its first answer and the match has moved on since. It is the match's present version, so read the match again.",
    schema: { type: 'integer' },
  },
  Link: {
    description: 'If a transcript has more to it, the query for the rest, with `rel="next"`.',
    schema: { type: 'string' },
  },
  'Retry-After': {
    description: 'How many seconds to wait before sending the request again.',
    schema: { type: 'integer' },
  },
} satisfies Record<string, Header>;

export function headerNamed(name: keyof typeof REPLY_HEADERS): Record<string, Reference> {
  return { [name]: referenceTo('headers', name) };
}

export function parametersOf(action: Action): (Parameter | Reference)[] {
  const shared = (name: keyof typeof SHARED_PARAMETERS): Reference =>
    referenceTo('parameters', name);
  const key = shared(action.keyIsSecret ? 'SecretIdempotencyKey' : 'IdempotencyKey');
  return [
    ...(action.path.includes('{id}') ? [idParameter(action)] : []),
    ...queryOf(action),
    ...(action.takesIdempotencyKey ? [key] : []),
    ...(action.method === 'GET' ? [shared('IfNoneMatch')] : []),
  ];
}

function idParameter({ path, idDescription }: Action): Parameter {
  const description =
    idDescription ??
    (path.includes('/matches/{id}') ? "The match's id." : 'The id of what the path names.');
  return { name: 'id', in: 'path', description, required: true, schema: { type: 'string' } };
}

function queryOf({ query }: Action): Parameter[] {
  const { properties = {}, required = [] }: JsonSchema = query ? jsonSchemaOf(query, 'input') : {};
  return Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    description: description ?? `The query's \`${name}\`.`,
    ...(required.includes(name) && { required: true }),
    schema,
  }));
}
