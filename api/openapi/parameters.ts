// What an operation takes outside its body, and the headers of replies.
import type { Action } from '../action.ts';
import { DEFAULT_LIMIT } from '../lists.ts';
import { convert } from './convert.ts';
import { referenceTo, type Header, type Parameter, type Reference } from './document.ts';
import type { OperationNotes } from './glossary.ts';

const QUERY: Record<string, string> = {
  limit: `The most items in a page; ${DEFAULT_LIMIT} by default.`,
  cursor: 'The `next` of the previous page. It works only for the same list and player.',
  lang: "The language of the events' `text`; English by default.",
  seat: 'For a caller who holds several seats, the one to look from.',
  version: 'An earlier version, to see the match as it was then.',
  after: 'Lists only the versions after this one.',
  game: 'Keeps the matches of this game.',
  status: 'Keeps the matches with this status.',
  yourTurn: 'True keeps the matches in which the caller is to act, and false the others.',
  player: "Keeps only this player's row, with its rank.",
};

export const SHARED_PARAMETERS = {
  IdempotencyKey: {
    name: 'Idempotency-Key',
    in: 'header',
    description:
      'Makes the request safe to send again: a repeat gets the first answer. Use 1 to 255 characters, such as a UUID. The same key with another body gets 422 `key-reused`.',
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

export function parametersOf(action: Action, notes: OperationNotes): (Parameter | Reference)[] {
  const shared = (name: keyof typeof SHARED_PARAMETERS): Reference =>
    referenceTo('parameters', name);
  const key = shared(action.keyIsSecret ? 'SecretIdempotencyKey' : 'IdempotencyKey');
  return [
    ...(action.path.includes('{id}') ? [idParameter(notes)] : []),
    ...queryOf(action),
    ...(action.takesIdempotencyKey ? [key] : []),
    ...(action.method === 'GET' ? [shared('IfNoneMatch')] : []),
  ];
}

function idParameter({ id = "The match's id." }: OperationNotes): Parameter {
  return { name: 'id', in: 'path', description: id, required: true, schema: { type: 'string' } };
}

function queryOf({ query }: Action): Parameter[] {
  const { properties = {}, required = [] } = query ? convert(query, 'input') : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    description: QUERY[name] ?? '',
    ...(required.includes(name) && { required: true }),
    schema,
  }));
}
