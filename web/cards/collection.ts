import type { CardsHero, StoredDeck } from './types.ts';
import { allItems, type Client } from '../../api/client.ts';
import type { Option } from '../ui/fields.tsx';
import type { Catalog } from './types.ts';

/** All that a player can bring to a game. */
export interface Collection {
  catalog: Catalog;
  heroes: CardsHero[];
  decks: StoredDeck[];
}

export interface PlayableDeck extends Option {
  cards: string[];
}

export async function loadCollection(cards: Client['cards']): Promise<Collection> {
  const [catalog, heroes] = await Promise.all([
    cards.catalog(),
    allItems((cursor) => cards.listHeroes({ query: { cursor } })),
  ]);
  const decks = await Promise.all(
    heroes.map(({ id }) => allItems((cursor) => cards.listDecks({ id, query: { cursor } }))),
  );
  return { catalog, heroes, decks: decks.flat() };
}

/** The player's own come first. */
export function playableDecks({ catalog, heroes, decks }: Collection): PlayableDeck[] {
  const heroNamed = (id: string): string | undefined => heroes.find((hero) => hero.id === id)?.name;
  return [
    ...decks.map((deck) => ({ ...deck, name: `${deck.name} (${heroNamed(deck.hero)})` })),
    ...catalog.starterDecks.map((deck) => ({ ...deck, name: `${deck.name} (starter)` })),
  ];
}
