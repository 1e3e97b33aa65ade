// What the metagame stores, is sent and answers.
import { described, lenient, named, nameSchema, referenceSchema } from 'turnkeep/kit';
import * as z from 'zod/mini';
import { list, text, time } from '../shared/fields.ts';
import { DECK_CARDS, deckCardsSchema } from './schemas.ts';

export const HERO_ID = "The hero's id.";
export const DECK_ID = "The deck's id.";

const MARKO = {
  id: '8a3d61f4e0b7492c9d15c6a2f7e04b58',
  name: 'Marko',
  createdAt: '2026-03-14T09:26:53.589Z',
};
const CARDS = [
  'barn-cat',
  'hill-bandit',
  'snow-lynx',
  'bell-mummer',
  'raid-chief',
  'cave-bear',
  'hail-serpent',
  'flame-lash',
  'thin-ice',
  'hoarfrost',
];
const PAIRS = { name: 'Pairs', cards: CARDS.flatMap((card) => [card, card]) };

export const storedHeroSchema = z.object({
  name: text('Its name.'),
  createdAt: z.optional(time('When it was made. Missing if an earlier release stored it.')),
});

export const storedDeckSchema = z.object({
  hero: text("Its hero's id."),
  name: text("The deck's name."),
  cards: list(z.string(), DECK_CARDS),
});

export const entrySchema = named(
  'Entry',
  'What a player brings.',
  lenient(
    z.strictObject({
      deck: described(
        referenceSchema,
        "The id of one of the caller's decks, or of a starter deck such as `wildfire`.",
      ),
    }),
  ),
  { deck: 'wildfire' },
);

export const newHeroSchema = named(
  'HeroRequest',
  'A hero to create.',
  z.strictObject({ name: described(nameSchema, 'Its name.') }),
  { name: MARKO.name },
);

export const newDeckSchema = named(
  'DeckRequest',
  'A deck to store.',
  lenient(
    z.strictObject({
      name: described(nameSchema, "The deck's name."),
      cards: described(deckCardsSchema, DECK_CARDS),
    }),
  ),
  PAIRS,
);

export const heroSchema = named(
  'Hero',
  'A hero, who owns decks.',
  z.object({ id: text(HERO_ID), ...storedHeroSchema.shape }),
  MARKO,
);

export const deckSchema = named(
  'Deck',
  'A stored deck.',
  z.object({ id: text(DECK_ID), ...storedDeckSchema.shape }),
  { id: '71c5e2a90d4b48f3a6820b9e5c3d1f47', hero: MARKO.id, ...PAIRS },
);
