// A player's heroes and decks. A match takes a copy of each deck.
import type { CardsHero, StoredDeck } from '../../api/cards.ts';
import { Problem } from '../../api/problem.ts';
import type { Balance } from '../../core/cards/balance.ts';
import { starterDeck } from '../../core/cards/deck.ts';
import type { Entrant } from '../../core/cards/state.ts';
import type { Call } from '../platform/handler.ts';
import { keyOf, partitionOf, timeOrder, type Key } from '../platform/keys.ts';
import { findRow } from '../platform/list-rows.ts';
import { notFound } from '../platform/response.ts';
import { putNew, type Listed, type Write } from '../platform/writes.ts';

interface OwnedItem<Summary> extends Listed<Summary> {
  owner: string;
}

interface DeckItem extends OwnedItem<StoredDeck> {
  heroName: string;
  /** The sort key of its row in its hero's list. */
  place?: string;
}

export function heroKey(id: string): Key {
  return keyOf('cards-hero', id);
}

export function deckKey(id: string): Key {
  return keyOf('cards-deck', id);
}

export function heroesOf(player: string): string {
  return partitionOf('cards-heroes', player);
}

export function decksOf(hero: string): string {
  return partitionOf('cards-decks', hero);
}

export function saveHero({ caller, now }: Call, summary: CardsHero): Write[] {
  const { id } = summary;
  return [
    putNew<OwnedItem<CardsHero>>({ ...heroKey(id), owner: caller.id, summary }),
    putNew<Listed<CardsHero>>({ pk: heroesOf(caller.id), sk: timeOrder(now, id), summary }),
  ];
}

export function saveDeck({ caller, now }: Call, hero: CardsHero, summary: StoredDeck): Write[] {
  const { id } = summary;
  const place = timeOrder(now, id);
  return [
    putNew<DeckItem>({
      ...deckKey(id),
      owner: caller.id,
      heroName: hero.name,
      place,
      summary,
    }),
    putNew<Listed<StoredDeck>>({ pk: decksOf(hero.id), sk: place, summary }),
  ];
}

/** A deck of the caller's, and the key of its row in its hero's list. */
export async function loadOwnDeck(call: Call, id: string): Promise<{ item: DeckItem; row: Key }> {
  const item = await loadOwn<DeckItem>(call, 'deck', id);
  const row = await findRow(call.table, decksOf(item.summary.hero), id, item.place);
  if (!row) throw notFound('deck', id);
  return { item, row };
}

export async function loadOwnHero(call: Call, id: string): Promise<CardsHero> {
  return (await loadOwn<OwnedItem<CardsHero>>(call, 'hero', id)).summary;
}

/** A copy of a deck and its hero's name. A starter deck's hero bears the name given. */
export async function loadEntrant(
  call: Call,
  balance: Balance,
  deck: string,
  name: string,
): Promise<Entrant> {
  const starter = starterDeck(balance, deck);
  if (starter) return { hero: name, deck: starter.cards };
  const { heroName, summary } = await loadOwn<DeckItem>(call, 'deck', deck);
  return { hero: heroName, deck: summary.cards };
}

async function loadOwn<Item extends OwnedItem<unknown>>(
  { table, caller }: Call,
  kind: 'hero' | 'deck',
  id: string,
): Promise<Item> {
  const item = await table.get<Item>(kind === 'hero' ? heroKey(id) : deckKey(id));
  if (!item) throw notFound(kind, id);
  if (item.owner !== caller.id) throw new Problem('forbidden', `That ${kind} is another player's.`);
  return item;
}
