// The socket on which a player hears of what others, or the clock, do in their matches.
import * as z from 'zod/mini';
import { described } from '../core/engine/schemas.ts';
import { declareAction, replyNamed } from './action.ts';
import type { MatchReply } from './match-shapes.ts';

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
      'The socket sends `{type: "match", match}` when another player or the clock changes one of your matches, or else `{type: "changed", game, id, version}`, after which you read the match.',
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
};
