import { allItems, type Loading } from 'turnkeep/client';
import { useRead } from 'turnkeep/react';
import { toldApart } from '../../shared/screens/namesakes.ts';
import { useApi, type Api, type CardsHero, type Catalog, type StoredDeck } from './api.ts';

/** All that a player can bring to a game. */
export interface Collection {
  catalog: Catalog;
  /** Each under a name that no other has. */
  heroes: CardsHero[];
  decks: StoredDeck[];
}

export interface PlayableDeck {
  id: string;
  name: string;
  cards: string[];
}

export function useCollection(): Loading<Collection> {
  const api = useApi();
  return useRead('collection', () => loadCollection(api));
}

async function loadCollection(api: Api): Promise<Collection> {
  const [catalog, heroes] = await Promise.all([
    api.catalog(),
    allItems((cursor) => api.listHeroes({ query: { cursor } })),
  ]);
  const decks = await Promise.all(
    heroes.map(({ id }) => allItems((cursor) => api.listDecks({ id, query: { cursor } }))),
  );
  return { catalog, heroes: toldApart(heroes), decks: decks.flat() };
}

/** Each is named with its hero. */
export function ownDecks({ heroes, decks }: Collection): PlayableDeck[] {
  const heroNamed = (id: string): string | undefined => heroes.find((hero) => hero.id === id)?.name;
  return toldApart(
    decks.map((deck) => ({ ...deck, name: `${deck.name} (${heroNamed(deck.hero)})` })),
  );
}

/** The player's own come first. */
export function playableDecks(collection: Collection): PlayableDeck[] {
  const { starterDecks } = collection.catalog;
  return [
    ...ownDecks(collection),
    ...starterDecks.map((deck) => ({ ...deck, name: `${deck.name} (starter)` })),
  ];
}
