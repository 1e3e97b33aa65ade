import { useLoad, type Loading } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';
import type { Card, Catalog } from './types.ts';

export function findCard(catalog: Catalog, id: string): Card | undefined {
  return catalog.cards.find((card) => card.id === id);
}

export function useCatalog(): Loading<Catalog> {
  const { cards } = useClient();
  return useLoad(() => cards.catalog());
}
