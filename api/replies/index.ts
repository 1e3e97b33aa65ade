// The replies of Turnkeep's own routes. No function or client checks a reply, so an action only
// names its own, and nothing in this folder is in a Lambda's bundle or in the browser's.
import * as z from 'zod/mini';
import { pageOf } from '../../core/engine/schemas.ts';
import type { GameApi } from '../game-api.ts';
import { logItemSchemaOf, replaySchema } from './history.ts';
import { matchRowSchema, matchSchemaOf } from './match.ts';
import {
  credentialsSchema,
  liveTicketSchema,
  meSchema,
  newTokenSchema,
  providerSchema,
  subscriptionSchema,
  tokenCheckSchema,
} from './players.ts';
import { invitationSchema, listingSchemaOf, queueStatusSchema, ratingSchema } from './seating.ts';
import { documentSchema, gameSchema, healthSchema } from './service.ts';

export const REPLIES = {
  nothing: z.undefined(),
  health: healthSchema,
  games: pageOf(gameSchema),
  document: documentSchema,
  credentials: credentialsSchema,
  providers: pageOf(providerSchema),
  me: meSchema,
  newToken: newTokenSchema,
  matches: pageOf(matchRowSchema),
  invitations: pageOf(invitationSchema),
  tokenCheck: tokenCheckSchema,
  liveTicket: liveTicketSchema,
  subscription: subscriptionSchema,
  catalog: ({ game }: GameApi) => game.schemas.catalog ?? z.unknown(),
  match: matchSchemaOf,
  log: (api: GameApi) => pageOf(logItemSchemaOf(api)),
  replay: replaySchema,
  lobby: (api: GameApi) => pageOf(listingSchemaOf(api)),
  queue: queueStatusSchema,
  rating: ratingSchema,
  ratings: pageOf(ratingSchema),
};

export type ReplyName = keyof typeof REPLIES;

export type ReplyOf<Name extends ReplyName> = z.output<
  (typeof REPLIES)[Name] extends (api: GameApi) => infer Made ? Made : (typeof REPLIES)[Name]
>;
