// A player's heroes and decks. A match takes a copy of each deck.
import { action, defineMetagame, record } from 'turnkeep';
import {
  distinctName,
  lenient,
  nameSchema,
  pageOf,
  personsName,
  referenceSchema,
} from 'turnkeep/kit';
import * as z from 'zod/mini';
import { BALANCE, BALANCES } from './balance.ts';
import { checkDeck, starterDeck } from './deck.ts';
import cards from './game.ts';
import { deckCardsSchema } from './schemas.ts';

const storedHero = z.object({ name: z.string() });
const storedDeck = z.object({ hero: z.string(), name: z.string(), cards: z.array(z.string()) });

const heroes = record('hero', { schema: storedHero, list: 'heroes' });
const decks = record('deck', { schema: storedDeck, parent: heroes });

const newHeroSchema = z.strictObject({ name: nameSchema });
const newDeckSchema = lenient(z.strictObject({ name: nameSchema, cards: deckCardsSchema }));
const heroSchema = z.object({ id: z.string(), ...storedHero.shape });
const deckSchema = z.object({ id: z.string(), ...storedDeck.shape });

export default defineMetagame(cards, {
  records: [heroes, decks],

  entry: {
    schema: lenient(z.strictObject({ deck: referenceSchema })),
    async load(sent, { db, player, rulesVersion }) {
      const starter = starterDeck(BALANCES[rulesVersion - 1] ?? BALANCE, sent.deck);
      if (starter) return { hero: player.name, deck: starter.cards };
      const deck = await db.get(decks, sent.deck);
      return { hero: (await db.get(heroes, deck.hero)).name, deck: deck.cards };
    },
    // The bot plays under its own name, whoever's deck it has.
    atSeat: ({ hero, deck }, { name, bot, earlier }) => ({
      hero: distinctName(
        bot ? name : personsName(hero),
        earlier.map((other) => other.hero),
      ),
      deck,
    }),
  },

  actions: {
    createHero: action(
      'POST /heroes',
      { summary: 'Create a hero', body: newHeroSchema, reply: heroSchema, status: 201 },
      ({ db, body }) => ({ id: db.add(heroes, body), ...body }),
    ),
    listHeroes: action(
      'GET /heroes',
      { summary: "The caller's heroes, newest first", reply: pageOf(heroSchema) },
      ({ db, page }) => db.list(heroes, page),
    ),
    createDeck: action(
      'POST /heroes/{id}/decks',
      { summary: 'Build a deck for a hero', body: newDeckSchema, reply: deckSchema, status: 201 },
      async ({ db, id: hero, body }) => {
        await db.get(heroes, hero);
        checkDeck(BALANCE, body.cards);
        const deck = { hero, ...body };
        return { id: db.add(decks.of(hero), deck), ...deck };
      },
    ),
    listDecks: action(
      'GET /heroes/{id}/decks',
      { summary: "A hero's decks, newest first; for its owner only", reply: pageOf(deckSchema) },
      ({ db, id, page }) => db.list(decks.of(id), page),
    ),
    replaceDeck: action(
      'PUT /decks/{id}',
      {
        summary: "Change a deck's name and cards; matches keep their copies",
        body: newDeckSchema,
        reply: deckSchema,
      },
      async ({ db, id, body }) => {
        const deck = { ...(await db.get(decks, id)), ...body };
        checkDeck(BALANCE, deck.cards);
        db.put(decks, id, deck);
        return { id, ...deck };
      },
    ),
    removeDeck: action(
      'DELETE /decks/{id}',
      { summary: 'Remove a deck; matches keep their copies', status: 204 },
      ({ db, id }) => db.remove(decks, id),
    ),
  },
});
