// Only the metagame's type is imported, so its code stays on the server.
import { allItems } from 'turnkeep/client';
import { useActions, useRead } from 'turnkeep/react';
import type metagame from '../metagame.ts';

export const useArena = () => useActions<typeof metagame>();

/** Like every read, it is made again after each action, so it shows a new deck by itself. */
export function useDecks() {
  const arena = useArena();
  return useRead('decks', () => allItems((cursor) => arena.listDecks({ query: { cursor } })));
}
