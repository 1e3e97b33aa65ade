import type * as z from 'zod/mini';
import type { Fault } from '../core/engine/rule-error.ts';
import type { problemSchema } from './error-schemas.ts';

export const PROBLEM_TYPE = 'application/problem+json';

export const PROBLEMS = {
  'invalid-json': { status: 400, title: 'Invalid JSON' },
  forbidden: { status: 403, title: 'Forbidden' },
  'invalid-id-token': { status: 403, title: 'Invalid ID token' },
  'not-found': { status: 404, title: 'Not found' },
  'stale-version': { status: 409, title: 'Stale version' },
  'not-your-turn': { status: 409, title: 'Not your turn' },
  'match-finished': { status: 409, title: 'Match finished' },
  'match-not-finished': { status: 409, title: 'Match not finished' },
  'match-started': { status: 409, title: 'Match started' },
  'too-few-players': { status: 409, title: 'Too few players' },
  'seat-taken': { status: 409, title: 'Seat taken' },
  'last-token': { status: 409, title: 'Last token' },
  'too-many-tokens': { status: 409, title: 'Too many tokens' },
  'identity-taken': { status: 409, title: 'Identity taken' },
  'too-many-identities': { status: 409, title: 'Too many identities' },
  'too-many-invitations': { status: 409, title: 'Too many invitations' },
  'too-many-interruptions': { status: 409, title: 'Too many interruptions' },
  contended: { status: 409, title: 'Contended' },
  'too-large': { status: 413, title: 'Too large' },
  'invalid-input': { status: 422, title: 'Invalid input' },
  'key-reused': { status: 422, title: 'Idempotency key reused' },
  'illegal-move': { status: 422, title: 'Illegal move' },
  'daily-limit': { status: 429, title: 'Daily limit reached' },
  internal: { status: 500, title: 'Internal error' },
  'storage-unavailable': { status: 503, title: 'Storage unavailable' },
  'rules-unavailable': { status: 503, title: 'Rules unavailable' },
  'provider-unavailable': { status: 503, title: 'Sign-in provider unavailable' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** Nothing is wrong with the request: the same one may well succeed a moment later. */
export const TRANSIENT_CODES: readonly string[] = [
  'contended',
  'storage-unavailable',
  'rules-unavailable',
  'provider-unavailable',
];

export type ProblemBody = z.infer<typeof problemSchema>;

export interface ProblemDetails {
  errors?: Fault[] | undefined;
  rule?: string | undefined;
  currentVersion?: number;
  retryAfterSeconds?: number;
  requestId?: string;
}

/** Thrown by a handler to refuse a request. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly body: ProblemBody;

  constructor(code: ProblemCode, detail: string, details: ProblemDetails = {}, cause?: unknown) {
    super(detail, { cause });
    const { title, status } = PROBLEMS[code];
    this.body = { title, status, code, detail, ...details };
  }
}
