// A player, and the ways to act as one.
import * as z from 'zod/mini';
import { shared } from '../naming.ts';
import { ADA, TIME, TOKEN_ID } from './examples.ts';
import { flag, int, list, optional, text, time } from './fields.ts';

const name = text("The player's name.");
const token = text('Send it as `Authorization: Bearer TOKEN`. The server keeps only its hash.');
const tokenId = text('The id by which it is revoked.');

export const credentialsSchema = shared(
  'Credentials',
  'A player, with a token to act as them.',
  z.object({ id: text("The player's id."), name, token }),
  { id: ADA.player, name: ADA.name, token: 'TOKEN' },
);

export const newTokenSchema = shared(
  'NewToken',
  'A further token for the caller.',
  z.object({ id: tokenId, token }),
  { id: TOKEN_ID, token: 'TOKEN' },
);

const tokenRecordSchema = shared(
  'TokenRecord',
  'What is known of a token.',
  z.object({
    id: tokenId,
    createdAt: time('When it was made.'),
    current: flag('Whether this request was sent with it.'),
  }),
);

const identitySchema = shared(
  'Identity',
  'An account at a sign-in provider.',
  z.object({ issuer: text("The provider's issuer URL."), linkedAt: time('When it was linked.') }),
);

export const meSchema = shared(
  'Player',
  'The caller.',
  z.object({
    id: text("The player's id, which others may see."),
    name,
    createdAt: time('When they signed up.'),
    tokens: list(tokenRecordSchema, 'Their tokens that are not revoked.'),
    identities: list(identitySchema, 'The identities with which they can sign in.'),
  }),
  {
    id: ADA.player,
    name: ADA.name,
    createdAt: TIME,
    tokens: [{ id: TOKEN_ID, createdAt: TIME, current: true }],
    identities: [],
  },
);

export const providerSchema = shared(
  'Provider',
  'An OpenID Connect provider.',
  z.object({
    issuer: text('Its issuer URL.'),
    clientId: text('The client for which an ID token must be issued.'),
    label: text('Its name, for a button.'),
    tokenOrigin: optional(
      z.string(),
      "The origin of its token endpoint, if that is not the issuer's.",
    ),
  }),
  { issuer: 'https://id.example.com', clientId: 'turnkeep', label: 'Example' },
);

export const tokenCheckSchema = shared(
  'TokenCheck',
  'The verdict on a token.',
  z.object({
    isValid: flag('False if it is missing, wrong or revoked, or its player is blocked or deleted.'),
  }),
  { isValid: true },
);

export const liveTicketSchema = shared(
  'LiveTicket',
  'Where to open a WebSocket.',
  z.object({ url: text('The address, which holds a credential. Open it within a minute.') }),
  { url: 'wss://live.example.com/?ticket=TICKET' },
);

export const subscriptionSchema = shared(
  'Subscription',
  'Whether a match will be pushed.',
  z.object({
    version: int("The match's version. Read the match if yours is older."),
    seconds: int('For how long it will be pushed. With 0 it will not be, so poll it.'),
  }),
  { version: 7, seconds: 180 },
);
