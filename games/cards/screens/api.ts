// The server's side of this game, by its types alone, so that none of its code reaches the browser.
import type { GameClient } from 'turnkeep/client';
import { useActions, type BoardProps } from 'turnkeep/react';
import type { Reply } from '../../shared/screens/api-types.ts';
import type metagame from '../metagame.ts';

export type Game = typeof metagame;
export type Api = GameClient<Game>;
export type Catalog = Reply<Api['catalog']>;
export type Card = Catalog['cards'][number];
export type LiveCardMatch = BoardProps<Game>;
export type View = LiveCardMatch['view'];
export type PlayerView = View['players'][number];
export type Creature = PlayerView['board'][number];
export type Move = LiveCardMatch['match']['legalMoves'][number];
export type MatchEvent = LiveCardMatch['events'][number];
export type CardsHero = Reply<Api['createHero']>;
export type StoredDeck = Reply<Api['createDeck']>;

export function useApi(): Api {
  return useActions<Game>();
}
