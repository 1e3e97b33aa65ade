import * as z from 'zod/mini';
import { nameSchema } from '../core/engine/schemas.ts';
import { GAME_NAMES } from '../core/game-names.ts';
import { declareAction } from './action.ts';
import { pageOf, pageShape } from './lists.ts';
import { matchSummarySchema, timeSchema } from './match-shapes.ts';

export const playerActions = {
  signUp: declareAction({
    name: 'players.sign-up',
    method: 'POST',
    path: '/v1/players',
    summary: 'Sign up; the token is shown only here',
    access: 'public',
    body: z.strictObject({ name: nameSchema, signUpCode: z.optional(z.string()) }),
    status: 201,
    reply: z.object({ id: z.string(), name: z.string(), token: z.string() }),
    refusals: ['forbidden'],
    table: ['PutItem'],
    throttle: 'signUp',
  }),
  getMe: declareAction({
    name: 'players.get-me',
    method: 'GET',
    path: '/v1/players/me',
    summary: "The caller, with their tokens' ids",
    access: 'token',
    status: 200,
    reply: z.object({
      id: z.string(),
      name: z.string(),
      createdAt: timeSchema,
      tokens: z.array(z.object({ id: z.string(), createdAt: timeSchema, current: z.boolean() })),
    }),
    table: ['GetItem'],
  }),
  listMatches: declareAction({
    name: 'players.list-matches',
    method: 'GET',
    path: '/v1/players/me/matches',
    summary: "The caller's matches, newest first",
    access: 'token',
    query: z.strictObject({ ...pageShape, game: z.optional(z.enum(GAME_NAMES)) }),
    status: 200,
    reply: pageOf(matchSummarySchema),
    table: ['Query'],
  }),
  addToken: declareAction({
    name: 'players.add-token',
    method: 'POST',
    path: '/v1/players/me/tokens',
    summary: 'Add a token, as for a second device',
    access: 'token',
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
