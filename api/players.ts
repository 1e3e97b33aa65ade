import * as z from 'zod/mini';
import { MATCH_STATUSES, type MatchStatus } from '../core/engine/match.ts';
import { described, named, nameSchema } from '../core/engine/schemas.ts';
import { declareAction, replyNamed, type Query } from './action.ts';
import { CHECK_TOKEN } from './cors.ts';
import { pageQuery, pageShape, queryFlag, type PageQuery } from './lists.ts';
import type { ReplyOf } from './replies/index.ts';

export interface MatchesQuery extends PageQuery {
  game?: string | undefined;
  status?: MatchStatus | undefined;
  /** True keeps the matches in which the caller is to act, and false the others. */
  yourTurn?: boolean | undefined;
}

export type Me = ReplyOf<'me'>;
export type Provider = ReplyOf<'providers'>['items'][number];

const NAME = 'Some of it must be visible, and it need not be unique.';
const signUpCode = described(
  z.optional(z.string()),
  'Needed only if the deployment asks new players for a code.',
);
const idToken = described(
  z.string(),
  "An OpenID Connect ID token from one of the deployment's providers.",
);

const signUpSchema = named(
  'SignUpRequest',
  'A new player.',
  z.strictObject({ name: described(nameSchema, `What others see. ${NAME}`), signUpCode }),
  { name: 'Ada' },
);

const signInSchema = named(
  'SignInRequest',
  'Proof of an identity.',
  z.strictObject({
    idToken,
    name: described(
      z.optional(nameSchema),
      'Used only if this makes a new player, who is otherwise called Player.',
    ),
    signUpCode,
    existingOnly: described(
      z.optional(z.boolean()),
      'True answers 404 for an identity that has no player, instead of making one.',
    ),
  }),
  { idToken: 'ID_TOKEN', name: 'Ada' },
);

const identitySchema = named(
  'IdentityRequest',
  'An identity to link.',
  z.strictObject({ idToken }),
  { idToken: 'ID_TOKEN' },
);

const renameSchema = named(
  'RenameRequest',
  'A change of name.',
  z.strictObject({ name: described(nameSchema, `The new name. ${NAME}`) }),
  { name: 'Grace' },
);

export const playerActions = {
  signUp: declareAction({
    name: 'players.sign-up',
    method: 'POST',
    path: '/v1/players',
    summary: 'Sign up; the token is shown only here',
    description: 'Makes a player. Keep the token: without it or an identity, the player is lost.',
    access: 'public',
    takesIdempotencyKey: true,
    keyIsSecret: true,
    body: signUpSchema,
    status: 201,
    reply: replyNamed('credentials'),
    refusals: ['forbidden'],
    table: ['GetItem', 'PutItem'],
    throttle: 'signUp',
  }),
  listProviders: declareAction({
    name: 'players.list-providers',
    method: 'GET',
    path: '/v1/players/providers',
    summary: 'The OpenID Connect providers with which a player can sign in',
    description: 'The list is empty if the deployment has no sign-in.',
    access: 'public',
    status: 200,
    reply: replyNamed('providers'),
    table: [],
  }),
  signIn: declareAction({
    name: 'players.sign-in',
    method: 'POST',
    path: '/v1/players/sign-in',
    summary: "A token for the player who is linked to an ID token's subject, or for a new one",
    description: 'Each sign-in gives a new token. A player keeps the latest 10 of these.',
    access: 'public',
    takesIdempotencyKey: true,
    body: signInSchema,
    status: 200,
    reply: replyNamed('credentials'),
    refusals: ['forbidden', 'invalid-id-token', 'not-found', 'provider-unavailable'],
    table: ['GetItem', 'PutItem', 'UpdateItem'],
    throttle: 'signUp',
  }),
  addIdentity: declareAction({
    name: 'players.add-identity',
    method: 'POST',
    path: '/v1/players/me/identities',
    summary: "Link an ID token's subject to the caller, who can then sign in with it",
    description: 'A player may have 10 identities, and an identity belongs to one player.',
    access: 'token',
    body: identitySchema,
    status: 200,
    reply: replyNamed('me'),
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
    description: 'A match in which the caller already has a seat keeps the old name.',
    access: 'token',
    body: renameSchema,
    status: 200,
    reply: replyNamed('me'),
    refusals: ['forbidden'],
    table: ['GetItem', 'UpdateItem'],
  }),
  deleteMe: declareAction({
    name: 'players.delete-me',
    method: 'DELETE',
    path: '/v1/players/me',
    summary: 'Delete the caller, for good; matches that they shared with others remain',
    description:
      'The name and identities go at once, and tokens stop working within 30 seconds. The player then leaves their unfinished matches, which may forfeit them.',
    access: 'token',
    status: 204,
    reply: replyNamed('nothing'),
    refusals: ['forbidden'],
    table: ['GetItem', 'PutItem', 'DeleteItem'],
  }),
  checkToken: declareAction({
    ...CHECK_TOKEN,
    summary: "Whether the request's token works",
    description:
      "A browser may hide the gateway's 401 or 403 from a page of another origin. This answer is never hidden, so it tells a bad token from an outage.",
    status: 200,
    reply: replyNamed('tokenCheck'),
    table: ['GetItem'],
  }),
  getMe: declareAction({
    name: 'players.get-me',
    method: 'GET',
    path: '/v1/players/me',
    summary: "The caller, with their tokens' ids",
    description: 'Tokens themselves are never shown again.',
    access: 'token',
    status: 200,
    reply: replyNamed('me'),
    refusals: ['forbidden'],
    table: ['GetItem'],
  }),
  listMatches: declareAction({
    name: 'players.list-matches',
    method: 'GET',
    path: '/v1/players/me/matches',
    summary: "The caller's matches, newest first; an unfinished one says whose turn it is",
    description: 'Covers every game. With `yourTurn=true` it is an inbox.',
    access: 'token',
    query: matchesQuery(z.string()),
    status: 200,
    reply: replyNamed('matches'),
    // For a player of storage format 1, the first request fills the list of unfinished matches.
    table: ['Query', 'GetItem', 'PutItem', 'DeleteItem'],
    checksTimers: true,
  }),
  listInvitations: declareAction({
    name: 'players.list-invitations',
    method: 'GET',
    path: '/v1/players/me/invitations',
    summary: 'The matches that wait for the caller to join, newest first',
    description: "To accept one, call its game's `join` route with its `id`.",
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: replyNamed('invitations'),
    table: ['Query', 'BatchGetItem'],
  }),
  declineInvitation: declareAction({
    name: 'players.decline-invitation',
    method: 'DELETE',
    path: '/v1/players/me/invitations/{id}',
    summary: 'Decline an invitation; safe to send again',
    description:
      'Its host is told. The answer is the same if there is no such invitation, or no longer.',
    idDescription: "The invitation's id, which is its match's.",
    access: 'token',
    status: 204,
    reply: replyNamed('nothing'),
    table: ['Query', 'GetItem', 'PutItem', 'DeleteItem'],
  }),
  addToken: declareAction({
    name: 'players.add-token',
    method: 'POST',
    path: '/v1/players/me/tokens',
    summary: 'Add a token, as for a second device',
    description: 'A player may hold 20, besides those from signing in.',
    access: 'token',
    takesIdempotencyKey: true,
    status: 201,
    reply: replyNamed('newToken'),
    refusals: ['too-many-tokens', 'forbidden'],
    table: ['GetItem', 'UpdateItem'],
  }),
  revokeToken: declareAction({
    name: 'players.revoke-token',
    method: 'DELETE',
    path: '/v1/players/me/tokens/{id}',
    summary: 'Revoke a token; it stops working within 30 seconds',
    description: 'A player who has no identity cannot revoke their last token.',
    idDescription: "The token's id, from `GET /v1/players/me`.",
    access: 'token',
    status: 204,
    reply: replyNamed('nothing'),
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
    game: described(z.optional(game), 'Keeps the matches of this game.'),
    status: described(z.optional(z.enum(MATCH_STATUSES)), 'Keeps the matches with this status.'),
    yourTurn: described(
      z.optional(queryFlag()),
      'True keeps the matches in which the caller is to act, and false the others.',
    ),
  });
}
