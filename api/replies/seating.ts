// Matches that wait for players, and the queue and ratings of a rated game.
import * as z from 'zod/mini';
import { fieldsOf } from '../../core/engine/validation/schema-parts.ts';
import type { GameApi } from '../game-api.ts';
import { perGame, shared } from '../naming.ts';
import { ADA, TIME } from './examples.ts';
import { field, flag, int, nullable, text, timeOrNull, withExamples } from './fields.ts';
import { shownSetupOf } from './game-shapes.ts';
import { personSchema, summarySchema, titleField, waitShape } from './match.ts';

export const invitationSchema = shared(
  'Invitation',
  'A match that waits for the caller.',
  z.extend(z.pick(summarySchema, { id: true, game: true, createdAt: true }), {
    host: field(personSchema, 'Who made the match.'),
  }),
);

export const listingSchema = z.extend(invitationSchema, {
  ...waitShape,
  isSeated: flag('Whether the caller already has a seat in it, as its host or a guest.', false),
});

export function listingSchemaOf({ game }: GameApi): typeof listingSchema {
  const listing = z.extend(withExamples(listingSchema, { game: game.name, freeSeats: 1 }), {
    setup: shownSetupOf(game),
    ...(game.schemas.listing && fieldsOf(game.schemas.listing)),
    ...(game.listing && { title: titleField }),
  }) as unknown as typeof listingSchema;
  return perGame('Listing', 'A match that waits for players.', listing, {
    setup: 'Its settings; null if they are over 2 KB, or it is private and by invitation.',
  });
}

const queueStateSchema = shared(
  'QueueState',
  'A player stays `matched` until that match ends, and is then `idle`.',
  z.enum(['idle', 'waiting', 'matched']),
);

export const queueStatusSchema = shared(
  'QueueStatus',
  "The caller's place in the queue.",
  z.object({
    status: field(queueStateSchema, 'Whether they wait, or have a match.'),
    match: nullable(z.string(), 'The id of the match that was found, or null.'),
    expiresAt: timeOrNull('When a waiting ticket lapses, or null.'),
  }),
  { status: 'waiting', match: null, expiresAt: TIME },
);

export const ratingSchema = shared(
  'Rating',
  "A player's strength in one game.",
  z.object({
    player: text("The player's id."),
    name: text("The player's name."),
    rating: int('It starts at 1500.'),
    matches: int('How many rated matches they have finished.'),
    rank: nullable(
      z.int(),
      'Its place, from 1. Asked for alone, it is null beyond the first 1,000.',
    ),
  }),
  { ...ADA, rating: 1658, matches: 1, rank: 1 },
);
