// The bodies of refusals. The client checks these, unlike the schemas in `replies/`.
import * as z from 'zod/mini';
import { described } from '../core/engine/schemas.ts';
import { shared } from './naming.ts';

const faultSchema = shared(
  'InputFault',
  'One thing that is wrong with a request.',
  z.object({
    path: described(z.string(), 'Where it is, such as `move.room`.'),
    message: described(z.string(), 'What is wrong there.'),
  }),
);

export const problemSchema = shared(
  'Problem',
  'An error, in the form of RFC 9457.',
  z.object({
    title: described(z.string(), 'A short name for the code.'),
    status: described(z.int(), 'The HTTP status.'),
    code: described(
      z.string(),
      'What went wrong, for a program to act on. A code never changes, but new ones may come.',
    ),
    detail: described(z.string(), 'What to change, for a person to read.'),
    errors: described(z.optional(z.array(faultSchema)), 'With `invalid-input`: up to 50 faults.'),
    rule: described(
      z.optional(z.string()),
      'With `illegal-move`: the stable name of the rule that refused it.',
    ),
    currentVersion: described(
      z.optional(z.int()),
      "The match's present version, if the request named another.",
    ),
    retryAfterSeconds: described(
      z.optional(z.int()),
      'How long to wait, as in the `Retry-After` header.',
    ),
    requestId: described(
      z.optional(z.string()),
      "With `internal`: what to look up in the server's log.",
    ),
  }),
  {
    title: 'Invalid input',
    status: 422,
    code: 'invalid-input',
    detail: 'version: Is required.',
    errors: [{ path: 'version', message: 'Is required.' }],
  },
);

export const gatewayRefusalSchema = shared(
  'GatewayRefusal',
  'What API Gateway answers when a request does not reach Turnkeep.',
  z.object({ message: described(z.string(), "The gateway's own words.") }),
  { message: 'Unauthorized' },
);
