// A player's heroes and decks. A match takes a copy of each deck.
import { action, defineMetagame, record } from 'turnkeep';
import { distinctName, pageOf, personsName } from 'turnkeep/kit';
import { BALANCE } from './balance.ts';
import {
  DECK_ID,
  deckSchema,
  entrySchema,
  HERO_ID,
  heroSchema,
  newDeckSchema,
  newHeroSchema,
  storedDeckSchema,
  storedHeroSchema,
} from './deck-schemas.ts';
import { checkDeck, starterDeck } from './deck.ts';
import cards from './game.ts';

const heroes = record('hero', { schema: storedHeroSchema, list: 'heroes' });
const decks = record('deck', { schema: storedDeckSchema, parent: heroes });

export default defineMetagame(cards, {
  records: [heroes, decks],

  entry: {
    schema: entrySchema,
    async load(sent, { db, player, balance }) {
      const starter = starterDeck(balance, sent.deck);
      if (starter) return { hero: player.name, deck: starter.cards };
      const deck = await db.get(decks, sent.deck);
      // The match may be older than some of the deck's cards.
      checkDeck(balance, deck.cards, 'entry.deck');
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
      {
        summary: 'Create a hero',
        description: 'A hero owns decks, and gives its name to their side in a match.',
        body: newHeroSchema,
        reply: heroSchema,
        status: 201,
      },
      ({ db, now, body }) => {
        const hero = { ...body, createdAt: new Date(now).toISOString() };
        return { id: db.add(heroes, hero), ...hero };
      },
    ),
    listHeroes: action(
      'GET /heroes',
      {
        summary: "The caller's heroes, newest first",
        description: 'A starter deck needs no hero.',
        reply: pageOf(heroSchema),
      },
      ({ db, page }) => db.list(heroes, page),
    ),
    createDeck: action(
      'POST /heroes/{id}/decks',
      {
        summary: 'Build a deck for a hero',
        description: 'The hero must be yours, and every card must be in the catalog.',
        idDescription: HERO_ID,
        body: newDeckSchema,
        reply: deckSchema,
        status: 201,
      },
      async ({ db, id: hero, body }) => {
        await db.get(heroes, hero);
        checkDeck(BALANCE, body.cards);
        const deck = { hero, ...body };
        return { id: db.add(decks.of(hero), deck), ...deck };
      },
    ),
    listDecks: action(
      'GET /heroes/{id}/decks',
      {
        summary: "A hero's decks, newest first; for its owner only",
        description: 'The catalog lists the starter decks.',
        idDescription: HERO_ID,
        reply: pageOf(deckSchema),
      },
      ({ db, id, page }) => db.list(decks.of(id), page),
    ),
    replaceDeck: action(
      'PUT /decks/{id}',
      {
        summary: "Change a deck's name and cards; matches keep their copies",
        description: 'The deck keeps its id and its hero.',
        idDescription: DECK_ID,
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
      {
        summary: 'Remove a deck; matches keep their copies',
        description: "Only the deck's owner may do this.",
        idDescription: DECK_ID,
        status: 204,
      },
      ({ db, id }) => db.remove(decks, id),
    ),
  },
});
