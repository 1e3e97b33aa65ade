// The socket on which a player hears of changes to their matches, and to those that they watch.
import * as z from 'zod/mini';
import { described } from '../core/engine/schemas.ts';
import { declareAction, replyNamed } from './action.ts';
import type { MatchReply } from './match-shapes.ts';
import { shared } from './naming.ts';

export type LiveMessage =
  | { type: 'match'; match: MatchReply }
  | { type: 'changed'; game: string; id: string; version: number };

const languageCode = z
  .string()
  .check(z.regex(/^[\w-]{1,35}$/, 'Must be a language code, such as "en".'));

export const liveActions = {
  createTicket: declareAction({
    name: 'live.create-ticket',
    method: 'POST',
    path: '/v1/live',
    summary: "A WebSocket address for the caller's matches; open it within a minute",
    description:
      'The socket sends `{type: "match", match}` when one of your matches changes, or one that you have subscribed to, or else `{type: "changed", game, id, version}`, after which you read the match.',
    access: 'token',
    query: z.strictObject({
      lang: described(
        z.optional(languageCode),
        "The language of the events' `text`; English by default.",
      ),
    }),
    status: 200,
    reply: replyNamed('liveTicket'),
    table: [],
  }),
  subscribe: declareAction({
    name: 'live.subscribe',
    method: 'POST',
    path: '/v1/live/subscriptions',
    summary: "Have a match pushed to the caller's sockets, as a spectator or as its only player",
    description:
      'Send it once a socket is open, and again before `seconds` have passed. A match is pushed to at most 100 spectators, and to none if it is private. A match of several people is pushed to its players unasked.',
    access: 'token',
    body: shared(
      'SubscriptionRequest',
      'A match to be pushed.',
      z.strictObject({
        game: described(z.string().check(z.maxLength(64)), "The game's name."),
        id: described(z.string().check(z.maxLength(64)), "The match's id."),
      }),
      { game: 'nim', id: '5f0c3b1e9a7d4c2b8e6f1a0d3c5b7e92' },
    ),
    status: 200,
    reply: replyNamed('subscription'),
    refusals: ['not-found', 'forbidden', 'contended'],
    table: ['Query', 'GetItem', 'PutItem', 'UpdateItem'],
  }),
};
