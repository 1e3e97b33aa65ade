import type { Loading } from 'turnkeep/client';
import { useRead } from 'turnkeep/react';
import { useApi, type Card, type Catalog } from './api.ts';

export function findCard(catalog: Catalog, id: string): Card | undefined {
  return catalog.cards.find((card) => card.id === id);
}

export function useCatalog(): Loading<Catalog> {
  const api = useApi();
  return useRead('catalog', () => api.catalog(), { isConstant: true });
}
