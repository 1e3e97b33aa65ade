import * as z from 'zod/mini';
import {
  catalogSchema,
  deckSchema,
  moveSchema,
  setupSchema,
  shownSchema,
  viewSchema,
} from '../core/cards/schemas.ts';
import { nameSchema } from '../core/engine/schemas.ts';
import { declareAction } from './action.ts';
import { pageOf, pageQuery } from './lists.ts';
import { matchActions } from './match-actions.ts';
import { timeSchema } from './match-shapes.ts';

const heroSchema = z.object({ id: z.string(), name: z.string() });

const storedDeckSchema = z.object({
  id: z.string(),
  hero: z.string(),
  name: z.string(),
  cards: z.array(z.string()),
});

const listingSchema = z.object({
  id: z.string(),
  createdAt: timeSchema,
  host: z.object({ player: z.string(), name: z.string() }),
  hero: z.string(),
  turnSeconds: z.nullable(z.int()),
});

export type CardsHero = z.infer<typeof heroSchema>;
export type StoredDeck = z.infer<typeof storedDeckSchema>;
export type Listing = z.infer<typeof listingSchema>;

const gameActions = matchActions({
  name: 'cards',
  languages: ['en', 'bg'],
  setup: setupSchema,
  move: moveSchema,
  view: viewSchema,
  shown: shownSchema,
  catalog: catalogSchema,
  table: { move: ['DeleteItem'] },
});

export const cardsActions = {
  ...gameActions,
  join: declareAction({
    name: 'cards.join',
    method: 'POST',
    path: '/v1/cards/matches/{id}/join',
    summary: 'Take the free seat of a waiting match; safe to send again',
    access: 'token',
    query: gameActions.move.query,
    body: z.strictObject({ deck: z.string() }),
    status: 200,
    reply: gameActions.move.reply,
    refusals: ['forbidden', 'seat-taken', 'match-finished'],
    table: ['Query', 'GetItem', 'PutItem', 'DeleteItem'],
  }),
  getLobby: declareAction({
    name: 'cards.get-lobby',
    method: 'GET',
    path: '/v1/cards/lobby',
    summary: 'Listed matches that wait for a player, newest first',
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(listingSchema),
    table: ['QueryIndex'],
  }),
  createHero: declareAction({
    name: 'cards.create-hero',
    method: 'POST',
    path: '/v1/cards/heroes',
    summary: 'Create a hero',
    access: 'token',
    body: z.strictObject({ name: nameSchema }),
    status: 201,
    reply: heroSchema,
    table: ['GetItem', 'PutItem'],
    takesIdempotencyKey: true,
  }),
  listHeroes: declareAction({
    name: 'cards.list-heroes',
    method: 'GET',
    path: '/v1/cards/heroes',
    summary: "The caller's heroes, newest first",
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(heroSchema),
    table: ['Query'],
  }),
  createDeck: declareAction({
    name: 'cards.create-deck',
    method: 'POST',
    path: '/v1/cards/heroes/{id}/decks',
    summary: 'Build a deck for a hero',
    access: 'token',
    body: deckSchema,
    status: 201,
    reply: storedDeckSchema,
    refusals: ['forbidden'],
    table: ['GetItem', 'PutItem'],
    takesIdempotencyKey: true,
  }),
  listDecks: declareAction({
    name: 'cards.list-decks',
    method: 'GET',
    path: '/v1/cards/heroes/{id}/decks',
    summary: "A hero's decks, newest first; for its owner only",
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(storedDeckSchema),
    refusals: ['forbidden'],
    table: ['GetItem', 'Query'],
  }),
};
