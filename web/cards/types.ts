import type { Client } from '../../api/client.ts';
import type { LiveMatchOf } from '../match/use-match.ts';
import type { Reply } from '../session/api-types.ts';

export type Catalog = Reply<Client['cards']['catalog']>;
export type Card = Catalog['cards'][number];
export type LiveGame = LiveMatchOf<Client['cards']>;
export type View = NonNullable<LiveGame['match']['view']>;
export type Side = View['players'][number];
export type Creature = Side['board'][number];
export type Move = LiveGame['match']['legalMoves'][number];
export type Shown = LiveGame['events'][number];
