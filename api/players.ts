import * as z from 'zod/mini';
import { MATCH_STATUSES, type MatchStatus } from '../core/engine/match.ts';
import { nameSchema } from '../core/engine/schemas.ts';
import { declareAction, type Query } from './action.ts';
import { pageOf, pageQuery, pageShape, queryFlag, type PageQuery } from './lists.ts';
import { invitationSchema, matchRowSchema, timeSchema } from './match-shapes.ts';

export interface MatchesQuery extends PageQuery {
  game?: string | undefined;
  status?: MatchStatus | undefined;
  /** True keeps the matches in which the caller is to act, and false the others. */
  yourTurn?: boolean | undefined;
}

const meSchema = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: timeSchema,
  tokens: z.array(z.object({ id: z.string(), createdAt: timeSchema, current: z.boolean() })),
  identities: z.array(z.object({ issuer: z.string(), linkedAt: timeSchema })),
});

const credentialsSchema = z.object({ id: z.string(), name: z.string(), token: z.string() });
const providerSchema = z.object({
  issuer: z.string(),
  clientId: z.string(),
  label: z.string(),
  /** Where its token endpoint is, if that is not the issuer's origin. */
  tokenOrigin: z.optional(z.string()),
});

export type Me = z.infer<typeof meSchema>;
export type Provider = z.infer<typeof providerSchema>;

export const playerActions = {
  signUp: declareAction({
    name: 'players.sign-up',
    method: 'POST',
    path: '/v1/players',
    summary: 'Sign up; the token is shown only here',
    access: 'public',
    takesIdempotencyKey: true,
    keyIsSecret: true,
    body: z.strictObject({ name: nameSchema, signUpCode: z.optional(z.string()) }),
    status: 201,
    reply: credentialsSchema,
    refusals: ['forbidden'],
    table: ['GetItem', 'PutItem'],
    throttle: 'signUp',
  }),
  listProviders: declareAction({
    name: 'players.list-providers',
    method: 'GET',
    path: '/v1/players/providers',
    summary: 'The OpenID Connect providers with which a player can sign in',
    access: 'public',
    status: 200,
    reply: pageOf(providerSchema),
    table: [],
  }),
  signIn: declareAction({
    name: 'players.sign-in',
    method: 'POST',
    path: '/v1/players/sign-in',
    summary: "A token for the player who is linked to an ID token's subject, or for a new one",
    access: 'public',
    takesIdempotencyKey: true,
    body: z.strictObject({
      idToken: z.string(),
      name: z.optional(nameSchema),
      signUpCode: z.optional(z.string()),
      /** Refuses an identity that has no player, instead of making one. */
      existingOnly: z.optional(z.boolean()),
    }),
    status: 200,
    reply: credentialsSchema,
    refusals: ['forbidden', 'invalid-id-token', 'not-found', 'provider-unavailable'],
    table: ['GetItem', 'PutItem', 'UpdateItem'],
    throttle: 'signUp',
  }),
  addIdentity: declareAction({
    name: 'players.add-identity',
    method: 'POST',
    path: '/v1/players/me/identities',
    summary: "Link an ID token's subject to the caller, who can then sign in with it",
    access: 'token',
    body: z.strictObject({ idToken: z.string() }),
    status: 200,
    reply: meSchema,
    refusals: [
      'forbidden',
      'invalid-id-token',
      'identity-taken',
      'too-many-identities',
      'provider-unavailable',
    ],
    table: ['GetItem', 'PutItem', 'UpdateItem'],
  }),
  rename: declareAction({
    name: 'players.rename',
    method: 'PATCH',
    path: '/v1/players/me',
    summary: "Change the caller's name in lists and new matches",
    access: 'token',
    body: z.strictObject({ name: nameSchema }),
    status: 200,
    reply: meSchema,
    refusals: ['forbidden'],
    table: ['GetItem', 'UpdateItem'],
  }),
  deleteMe: declareAction({
    name: 'players.delete-me',
    method: 'DELETE',
    path: '/v1/players/me',
    summary: 'Delete the caller, for good; matches that they shared with others remain',
    access: 'token',
    status: 204,
    reply: z.undefined(),
    refusals: ['forbidden'],
    table: ['GetItem', 'PutItem', 'DeleteItem'],
  }),
  getMe: declareAction({
    name: 'players.get-me',
    method: 'GET',
    path: '/v1/players/me',
    summary: "The caller, with their tokens' ids",
    access: 'token',
    status: 200,
    reply: meSchema,
    refusals: ['forbidden'],
    table: ['GetItem'],
  }),
  listMatches: declareAction({
    name: 'players.list-matches',
    method: 'GET',
    path: '/v1/players/me/matches',
    summary: "The caller's matches, newest first; an unfinished one says whose turn it is",
    access: 'token',
    query: matchesQuery(z.string()),
    status: 200,
    reply: pageOf(matchRowSchema),
    // The first request for a player's unfinished matches fills the list of them.
    table: ['Query', 'GetItem', 'PutItem', 'DeleteItem'],
    checksTimers: true,
  }),
  listInvitations: declareAction({
    name: 'players.list-invitations',
    method: 'GET',
    path: '/v1/players/me/invitations',
    summary: 'The matches that wait for the caller to join, newest first',
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(invitationSchema),
    table: ['Query', 'BatchGetItem'],
  }),
  addToken: declareAction({
    name: 'players.add-token',
    method: 'POST',
    path: '/v1/players/me/tokens',
    summary: 'Add a token, as for a second device',
    access: 'token',
    takesIdempotencyKey: true,
    status: 201,
    reply: z.object({ id: z.string(), token: z.string() }),
    refusals: ['too-many-tokens', 'forbidden'],
    table: ['GetItem', 'UpdateItem'],
  }),
  revokeToken: declareAction({
    name: 'players.revoke-token',
    method: 'DELETE',
    path: '/v1/players/me/tokens/{id}',
    summary: 'Revoke a token; it stops working within 60 seconds',
    access: 'token',
    status: 204,
    reply: z.undefined(),
    refusals: ['last-token', 'forbidden'],
    table: ['GetItem', 'UpdateItem'],
  }),
};

/** `?game=` is held to the games that are deployed. */
export function listMatchesAction(games: readonly string[]): typeof playerActions.listMatches {
  return { ...playerActions.listMatches, query: matchesQuery(z.enum(games)) };
}

function matchesQuery(game: z.ZodMiniType<string, string>): Query<MatchesQuery> {
  return z.strictObject({
    ...pageShape,
    game: z.optional(game),
    status: z.optional(z.enum(MATCH_STATUSES)),
    yourTurn: z.optional(queryFlag()),
  });
}
