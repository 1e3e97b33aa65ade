import type { Client } from '../../api/client.ts';
import type { LiveMatchOf } from '../match/use-match.ts';
import type { Reply } from '../session/api-types.ts';

export type Catalog = Reply<Client['cards']['catalog']>;
export type Card = Catalog['cards'][number];
export type LiveCardMatch = LiveMatchOf<Client['cards']>;
export type View = NonNullable<LiveCardMatch['match']['view']>;
export type PlayerView = View['players'][number];
export type Creature = PlayerView['board'][number];
export type Move = LiveCardMatch['match']['legalMoves'][number];
export type MatchEvent = LiveCardMatch['events'][number];
export type CardsHero = Reply<Client['cards']['createHero']>;
export type StoredDeck = Reply<Client['cards']['createDeck']>;
